//! The rules that say how many high bits of a result equal its sign.
//!
//! A function that is the best rule for several operations is listed for each of them.

pub mod add;
pub mod bitwise;
pub mod cast;
pub mod choice;
pub mod mul;
pub mod shift;

use crate::meaning;

crate::register_rules! {
    in "transfer/src/sign_bits";
    "sign-bits/zext": EXTEND, meaning::cast::zext => cast::zext;
    "sign-bits/sext": EXTEND, meaning::cast::sext => cast::sext;
    "sign-bits/trunc": TRUNCATE, meaning::cast::trunc => cast::trunc;
    "sign-bits/shl": BINARY, meaning::shift::shl => shift::shl;
    "sign-bits/shl.nsw": BINARY, meaning::shift::shl_nsw => shift::shl;
    "sign-bits/lshr": BINARY, meaning::shift::lshr => shift::lshr;
    "sign-bits/ashr": BINARY, meaning::shift::ashr => shift::ashr;
    "sign-bits/and": BINARY, meaning::bitwise::and => bitwise::bitwise;
    "sign-bits/or": BINARY, meaning::bitwise::or => bitwise::bitwise;
    "sign-bits/xor": BINARY, meaning::bitwise::xor => bitwise::bitwise;
    "sign-bits/add": BINARY, meaning::add::add => add::add;
    "sign-bits/add.nsw": BINARY, meaning::add::add_nsw => add::add;
    "sign-bits/sub": BINARY, meaning::add::sub => add::add;
    "sign-bits/sub.nsw": BINARY, meaning::add::sub_nsw => add::add;
    "sign-bits/neg": UNARY, meaning::add::neg => add::neg;
    "sign-bits/abs": UNARY, meaning::abs::abs => add::neg;
    "sign-bits/mul": BINARY, meaning::mul::mul => mul::mul;
    "sign-bits/mul.nsw": BINARY, meaning::mul::mul_nsw => mul::mul;
    "sign-bits/sdiv": BINARY, meaning::div::sdiv => mul::sdiv;
    "sign-bits/srem": BINARY, meaning::div::srem => mul::srem;
    "sign-bits/umin": BINARY, meaning::min_max::umin => choice::either;
    "sign-bits/umax": BINARY, meaning::min_max::umax => choice::either;
    "sign-bits/smin": BINARY, meaning::min_max::smin => choice::either;
    "sign-bits/smax": BINARY, meaning::min_max::smax => choice::either;
    "sign-bits/select": SELECT, meaning::choice::select => choice::select;
    "sign-bits/phi": PHI, meaning::choice::phi => choice::either;
}
