//! The rules that say when a result is a power of two, or else zero.
//!
//! A function that is the best rule for several operations is listed for each of them.

pub mod bitwise;
pub mod cast;
pub mod choice;
pub mod min_max;
pub mod mul;
pub mod shift;

crate::rules! {
    "power-of-two" in "transfer/src/power_of_two";
    Zext => cast::zext;
    Trunc => cast::trunc;
    Shl => shift::logical;
    Lshr => shift::logical;
    ShlNsw => shift::lossless;
    ShlNuw => shift::lossless;
    LshrExact => shift::lossless;
    ShlNswNuw => shift::shl_nsw_nuw;
    Ashr => shift::ashr;
    AshrExact => shift::ashr;
    And => bitwise::and;
    LowestOne => bitwise::lowest_one;
    Mul => mul::mul;
    MulNsw => mul::mul_nsw;
    MulNuw => mul::mul_nuw;
    MulNswNuw => mul::mul_nuw;
    UdivExact => mul::udiv_exact;
    Umin => min_max::umin;
    Umax => min_max::umax;
    Smin => min_max::smin;
    Smax => choice::either;
    Select => choice::select;
    Phi => choice::either;
}
