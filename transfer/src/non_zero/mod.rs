//! The rules that say when a result cannot be zero.
//!
//! A function that is the best rule for several operations is listed for each of them.

pub mod arithmetic;
pub mod bitwise;
pub mod cast;
pub mod choice;
pub mod shift;

use crate::meaning;

crate::register_rules! {
    in "transfer/src/non_zero";
    "non-zero/zext": EXTEND, meaning::cast::zext => cast::lossless;
    "non-zero/sext": EXTEND, meaning::cast::sext => cast::lossless;
    "non-zero/trunc": TRUNCATE, meaning::cast::trunc => cast::trunc;
    "non-zero/trunc.nsw": TRUNCATE, meaning::cast::trunc_nsw => cast::lossless;
    "non-zero/trunc.nuw": TRUNCATE, meaning::cast::trunc_nuw => cast::lossless;
    "non-zero/shl": BINARY, meaning::shift::shl => shift::shift;
    "non-zero/lshr": BINARY, meaning::shift::lshr => shift::shift;
    "non-zero/ashr": BINARY, meaning::shift::ashr => shift::shift;
    "non-zero/shl.nsw": BINARY, meaning::shift::shl_nsw => shift::lossless;
    "non-zero/shl.nuw": BINARY, meaning::shift::shl_nuw => shift::lossless;
    "non-zero/shl.nsw.nuw": BINARY, meaning::shift::shl_nsw_nuw => shift::lossless;
    "non-zero/lshr.exact": BINARY, meaning::shift::lshr_exact => shift::lossless;
    "non-zero/ashr.exact": BINARY, meaning::shift::ashr_exact => shift::lossless;
    "non-zero/rotl": BINARY, meaning::funnel::rotl => bitwise::rotate;
    "non-zero/rotr": BINARY, meaning::funnel::rotr => bitwise::rotate;
    "non-zero/or": BINARY, meaning::bitwise::or => bitwise::or;
    "non-zero/bswap": BYTE_PAIRS, meaning::permute::bswap => bitwise::same;
    "non-zero/bitreverse": UNARY, meaning::permute::bitreverse => bitwise::same;
    "non-zero/ctpop": UNARY, meaning::count::ctpop => bitwise::same;
    "non-zero/abs": UNARY, meaning::abs::abs => bitwise::same;
    "non-zero/neg": UNARY, meaning::add::neg => bitwise::same;
    "non-zero/add": BINARY, meaning::add::add => arithmetic::add;
    "non-zero/add.nsw": BINARY, meaning::add::add_nsw => arithmetic::add_nsw;
    "non-zero/add.nuw": BINARY, meaning::add::add_nuw => bitwise::or;
    "non-zero/add.nsw.nuw": BINARY, meaning::add::add_nsw_nuw => bitwise::or;
    "non-zero/mul": BINARY, meaning::mul::mul => arithmetic::mul;
    "non-zero/mul.nsw": BINARY, meaning::mul::mul_nsw => arithmetic::mul_no_wrap;
    "non-zero/mul.nuw": BINARY, meaning::mul::mul_nuw => arithmetic::mul_no_wrap;
    "non-zero/mul.nsw.nuw": BINARY, meaning::mul::mul_nsw_nuw => arithmetic::mul_no_wrap;
    "non-zero/udiv": BINARY, meaning::div::udiv => arithmetic::div;
    "non-zero/sdiv": BINARY, meaning::div::sdiv => arithmetic::div;
    "non-zero/udiv.exact": BINARY, meaning::div::udiv_exact => arithmetic::div_exact;
    "non-zero/sdiv.exact": BINARY, meaning::div::sdiv_exact => arithmetic::div_exact;
    "non-zero/umin": BINARY, meaning::min_max::umin => choice::either;
    "non-zero/smax": BINARY, meaning::min_max::smax => choice::either;
    "non-zero/umax": BINARY, meaning::min_max::umax => bitwise::or;
    "non-zero/smin": BINARY, meaning::min_max::smin => arithmetic::smin;
    "non-zero/select": SELECT, meaning::choice::select => choice::select;
    "non-zero/phi": PHI, meaning::choice::phi => choice::either;
}
