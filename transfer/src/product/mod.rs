//! The rules on known bits, a range and the small facts together.
//!
//! Most reduce their operands, run each part's own rule, and reduce the result.

pub mod add;
pub mod bitwise;
pub mod cast;
pub mod choice;
pub mod compare;
pub mod div;
pub mod min_max;
pub mod mul;
mod pair;
mod parts;
pub mod query;
pub mod reduce;
pub mod shift;
mod stable;
mod steps;
mod zero;

crate::rules! {
    "product" in "transfer/src/product";
    Reduce => reduce::reduce;
    And => bitwise::and;
    Or => bitwise::or;
    Xor => bitwise::xor;
    Shl => shift::shl;
    ShlNsw => shift::shl_nsw;
    ShlNuw => shift::shl_nuw;
    Lshr => shift::lshr;
    Ashr => shift::ashr;
    Add => add::add;
    AddNsw => add::add_nsw;
    AddNuw => add::add_nuw;
    Sub => add::sub;
    SubNsw => add::sub_nsw;
    SubNuw => add::sub_nuw;
    Mul => mul::mul;
    MulNsw => mul::mul_nsw;
    MulNuw => mul::mul_nuw;
    Udiv => div::udiv;
    Sdiv => div::sdiv;
    Urem => div::urem;
    Srem => div::srem;
    Umin => min_max::umin;
    Umax => min_max::umax;
    Smin => min_max::smin;
    Smax => min_max::smax;
    Abs => min_max::abs;
    Zext => cast::zext;
    Sext => cast::sext;
    Trunc => cast::trunc;
    IcmpEq => compare::eq;
    IcmpNe => compare::ne;
    IcmpUlt => compare::ult;
    IcmpUle => compare::ule;
    IcmpUgt => compare::ugt;
    IcmpUge => compare::uge;
    IcmpSlt => compare::slt;
    IcmpSle => compare::sle;
    IcmpSgt => compare::sgt;
    IcmpSge => compare::sge;
    AssumeEq => compare::assume_eq;
    Select => choice::select;
    Phi => choice::phi;
    IsNegative => query::is_negative;
    IsZero => query::is_zero;
    MaskedZero => query::masked_zero;
    NoCommonBits => query::no_common_bits;
}
