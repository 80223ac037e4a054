//! The rules that say when a result is a power of two, or else zero.
//!
//! A function that is the best rule for several operations is listed for each of them.

pub mod bitwise;
pub mod cast;
pub mod choice;
pub mod min_max;
pub mod mul;
pub mod shift;

use crate::meaning;

crate::register_rules! {
    in "transfer/src/power_of_two";
    "power-of-two/zext": EXTEND, meaning::cast::zext => cast::zext;
    "power-of-two/trunc": TRUNCATE, meaning::cast::trunc => cast::trunc;
    "power-of-two/shl": BINARY, meaning::shift::shl => shift::logical;
    "power-of-two/lshr": BINARY, meaning::shift::lshr => shift::logical;
    "power-of-two/shl.nsw": BINARY, meaning::shift::shl_nsw => shift::lossless;
    "power-of-two/shl.nuw": BINARY, meaning::shift::shl_nuw => shift::lossless;
    "power-of-two/lshr.exact": BINARY, meaning::shift::lshr_exact => shift::lossless;
    "power-of-two/shl.nsw.nuw": BINARY, meaning::shift::shl_nsw_nuw => shift::shl_nsw_nuw;
    "power-of-two/ashr": BINARY, meaning::shift::ashr => shift::ashr;
    "power-of-two/ashr.exact": BINARY, meaning::shift::ashr_exact => shift::ashr;
    "power-of-two/and": BINARY, meaning::bitwise::and => bitwise::and;
    "power-of-two/lowest-one": UNARY, meaning::bitwise::lowest_one => bitwise::lowest_one;
    "power-of-two/mul": BINARY, meaning::mul::mul => mul::mul;
    "power-of-two/mul.nsw": BINARY, meaning::mul::mul_nsw => mul::mul_nsw;
    "power-of-two/mul.nuw": BINARY, meaning::mul::mul_nuw => mul::mul_nuw;
    "power-of-two/mul.nsw.nuw": BINARY, meaning::mul::mul_nsw_nuw => mul::mul_nuw;
    "power-of-two/udiv.exact": BINARY, meaning::div::udiv_exact => mul::udiv_exact;
    "power-of-two/umin": BINARY, meaning::min_max::umin => min_max::umin;
    "power-of-two/umax": BINARY, meaning::min_max::umax => min_max::umax;
    "power-of-two/smin": BINARY, meaning::min_max::smin => min_max::smin;
    "power-of-two/smax": BINARY, meaning::min_max::smax => choice::either;
    "power-of-two/select": SELECT, meaning::choice::select => choice::select;
    "power-of-two/phi": PHI, meaning::choice::phi => choice::either;
}
