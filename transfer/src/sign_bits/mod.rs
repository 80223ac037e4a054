//! The rules that say how many high bits of a result equal its sign.
//!
//! A function that is the best rule for several operations is listed for each of them.

pub mod add;
pub mod bitwise;
pub mod cast;
pub mod choice;
pub mod mul;
pub mod shift;

crate::rules! {
    "sign-bits" in "transfer/src/sign_bits";
    Zext => cast::zext, optimal;
    Sext => cast::sext, optimal;
    Trunc => cast::trunc, optimal;
    Shl => shift::shl, optimal;
    ShlNsw => shift::shl, optimal;
    Lshr => shift::lshr;
    Ashr => shift::ashr, optimal;
    And => bitwise::bitwise, optimal;
    Or => bitwise::bitwise, optimal;
    Xor => bitwise::bitwise, optimal;
    Add => add::add, optimal;
    AddNsw => add::add, optimal;
    Sub => add::add, optimal;
    SubNsw => add::add, optimal;
    Neg => add::neg, optimal;
    Abs => add::neg, optimal;
    Mul => mul::mul;
    MulNsw => mul::mul;
    Sdiv => mul::sdiv, optimal;
    Srem => mul::srem, optimal;
    Umin => choice::either, optimal;
    Umax => choice::either, optimal;
    Smin => choice::either, optimal;
    Smax => choice::either, optimal;
    Select => choice::select, optimal;
    Phi => choice::either, optimal;
}
