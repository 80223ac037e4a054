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
    Zext => cast::zext, optimal;
    Trunc => cast::trunc, optimal;
    Shl => shift::logical, optimal;
    Lshr => shift::logical, optimal;
    ShlNsw => shift::lossless, optimal;
    ShlNuw => shift::lossless;
    LshrExact => shift::lossless;
    ShlNswNuw => shift::shl_nsw_nuw, optimal;
    Ashr => shift::ashr, optimal;
    AshrExact => shift::ashr, optimal;
    And => bitwise::and, optimal;
    LowestOne => bitwise::lowest_one, optimal;
    Mul => mul::mul, optimal;
    MulNsw => mul::mul_nsw, optimal;
    MulNuw => mul::mul_nuw, optimal;
    MulNswNuw => mul::mul_nuw, optimal;
    UdivExact => mul::udiv_exact, optimal;
    Umin => min_max::umin, optimal;
    Umax => min_max::umax, optimal;
    Smin => min_max::smin, optimal;
    Smax => choice::either, optimal;
    Select => choice::select, optimal;
    Phi => choice::either, optimal;
}
