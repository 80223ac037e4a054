//! The rules that say when a result cannot be zero.
//!
//! A function that is the best rule for several operations is listed for each of them.

pub mod arithmetic;
pub mod bitwise;
pub mod cast;
pub mod choice;
pub mod shift;

crate::rules! {
    "non-zero" in "transfer/src/non_zero";
    Zext => cast::lossless;
    Sext => cast::lossless;
    Trunc => cast::trunc;
    TruncNsw => cast::lossless;
    TruncNuw => cast::lossless;
    Shl => shift::shift;
    Lshr => shift::shift;
    Ashr => shift::shift;
    ShlNsw => shift::lossless;
    ShlNuw => shift::lossless;
    ShlNswNuw => shift::lossless;
    LshrExact => shift::lossless;
    AshrExact => shift::lossless;
    Rotl => bitwise::rotate;
    Rotr => bitwise::rotate;
    Or => bitwise::or;
    Bswap => bitwise::same;
    Bitreverse => bitwise::same;
    Ctpop => bitwise::same;
    Abs => bitwise::same;
    Neg => bitwise::same;
    Add => arithmetic::add;
    AddNsw => arithmetic::add_nsw;
    AddNuw => bitwise::or;
    AddNswNuw => bitwise::or;
    Mul => arithmetic::mul;
    MulNsw => arithmetic::mul_no_wrap;
    MulNuw => arithmetic::mul_no_wrap;
    MulNswNuw => arithmetic::mul_no_wrap;
    Udiv => arithmetic::div;
    Sdiv => arithmetic::div;
    UdivExact => arithmetic::div_exact;
    SdivExact => arithmetic::div_exact;
    Umin => choice::either;
    Smax => choice::either;
    Umax => bitwise::or;
    Smin => arithmetic::smin;
    Select => choice::select;
    Phi => choice::either;
}
