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
    Zext => cast::zext;
    Sext => cast::sext;
    Trunc => cast::trunc;
    Shl => shift::shl;
    ShlNsw => shift::shl;
    Lshr => shift::lshr;
    Ashr => shift::ashr;
    And => bitwise::bitwise;
    Or => bitwise::bitwise;
    Xor => bitwise::bitwise;
    Add => add::add;
    AddNsw => add::add;
    Sub => add::add;
    SubNsw => add::add;
    Neg => add::neg;
    Abs => add::neg;
    Mul => mul::mul;
    MulNsw => mul::mul;
    Sdiv => mul::sdiv;
    Srem => mul::srem;
    Umin => choice::either;
    Umax => choice::either;
    Smin => choice::either;
    Smax => choice::either;
    Select => choice::select;
    Phi => choice::either;
}
