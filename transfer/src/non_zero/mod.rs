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
    Zext => cast::lossless, optimal;
    Sext => cast::lossless, optimal;
    Trunc => cast::trunc, optimal;
    TruncNsw => cast::lossless, optimal;
    TruncNuw => cast::lossless, optimal;
    Shl => shift::shift, optimal;
    Lshr => shift::shift, optimal;
    Ashr => shift::shift, optimal;
    ShlNsw => shift::lossless, optimal;
    ShlNuw => shift::lossless, optimal;
    ShlNswNuw => shift::lossless, optimal;
    LshrExact => shift::lossless, optimal;
    AshrExact => shift::lossless, optimal;
    Rotl => bitwise::rotate, optimal;
    Rotr => bitwise::rotate, optimal;
    Or => bitwise::or, optimal;
    Bswap => bitwise::same, optimal;
    Bitreverse => bitwise::same, optimal;
    Ctpop => bitwise::same, optimal;
    Abs => bitwise::same, optimal;
    Neg => bitwise::same, optimal;
    Add => arithmetic::add, optimal;
    AddNsw => arithmetic::add_nsw, optimal;
    AddNuw => bitwise::or, optimal;
    AddNswNuw => bitwise::or, optimal;
    Mul => arithmetic::mul, optimal;
    MulNsw => arithmetic::mul_no_wrap, optimal;
    MulNuw => arithmetic::mul_no_wrap, optimal;
    MulNswNuw => arithmetic::mul_no_wrap, optimal;
    Udiv => arithmetic::div, optimal;
    Sdiv => arithmetic::div, optimal;
    UdivExact => arithmetic::div_exact, optimal;
    SdivExact => arithmetic::div_exact, optimal;
    Umin => choice::either, optimal;
    Smax => choice::either, optimal;
    Umax => bitwise::or, optimal;
    Smin => arithmetic::smin, optimal;
    Select => choice::select, optimal;
    Phi => choice::either, optimal;
}
