//! The rules that say which operand bits matter, and the simplifications that a demand allows.
//!
//! Each takes the result's demanded bits and then the operands' known bits. A known bit that is not
//! demanded may change like any other, so a rule demands each one that it relies on.
//!
//! A simplification is stated for the operation without flags. It holds for one with flags too, as
//! long as the replacement has none.

pub mod add;
pub mod bitwise;
mod carries;
pub mod cast;
pub mod choice;
pub mod compare;
pub mod constant;
pub mod div;
pub mod funnel;
pub mod mul;
pub mod narrow;
pub mod permute;
pub mod shift;
pub mod to_operand;
pub mod to_simpler;

use soundbits_domain::{Demanded, Exact, Simplification, Word};

/// For flags that any change could break.
fn dropping_flags_if_any_is_free<W: Word>(demanded: Demanded<W, 2>) -> Demanded<W, 2> {
    let [x, y] = demanded.masks();
    demanded.dropping_flags_if(!(x & y).equals(x.all_ones()))
}

/// A replacement applies if none of the bits in which it `may_differ` is demanded.
fn spares<W: Word>(demand: Exact<W>, may_differ: W) -> Simplification<W> {
    Simplification::when((demand.word() & may_differ).is_zero())
}

crate::rules! {
    "demanded-bits" in "transfer/src/demanded_bits";
    BackwardAnd => bitwise::and;
    BackwardOr => bitwise::or;
    BackwardXor => bitwise::xor;
    BackwardOrDisjoint => bitwise::or_disjoint;
    BackwardAdd => add::add;
    BackwardAddNuw => add::add_flagged;
    BackwardAddNsw => add::add_flagged;
    BackwardAddNswNuw => add::add_flagged;
    BackwardSub => add::sub;
    BackwardSubNuw => add::sub_flagged;
    BackwardSubNsw => add::sub_flagged;
    BackwardSubNswNuw => add::sub_flagged;
    BackwardMul => mul::mul;
    BackwardMulNuw => mul::mul_flagged;
    BackwardMulNsw => mul::mul_flagged;
    BackwardMulNswNuw => mul::mul_flagged;
    BackwardShl => shift::shl;
    BackwardShlNuw => shift::shl_nuw;
    BackwardShlNsw => shift::shl_nsw;
    BackwardShlNswNuw => shift::shl_nsw;
    BackwardLshr => shift::lshr;
    BackwardLshrExact => shift::lshr_exact;
    BackwardAshr => shift::ashr;
    BackwardAshrExact => shift::ashr_exact;
    BackwardFshl => funnel::fshl;
    BackwardFshr => funnel::fshr;
    BackwardRotl => funnel::rotl;
    BackwardRotr => funnel::rotr;
    BackwardBswap => permute::bswap;
    BackwardBitreverse => permute::bitreverse;
    BackwardZext => cast::zext;
    BackwardSext => cast::sext;
    BackwardTrunc => cast::trunc;
    BackwardSelect => choice::select;
    BackwardEq => compare::eq;
    BackwardNe => compare::eq;
    BackwardUlt => compare::ult;
    BackwardUge => compare::ult;
    BackwardUgt => compare::ugt;
    BackwardUle => compare::ugt;
    BackwardSlt => compare::slt;
    BackwardSge => compare::slt;
    BackwardSgt => compare::sgt;
    BackwardSle => compare::sgt;
    BackwardUdiv => div::udiv;
    BackwardUdivExact => div::udiv_exact;
    BackwardSdiv => div::sdiv;
    BackwardSdivExact => div::sdiv_exact;
    BackwardUrem => div::urem;
    BackwardSrem => div::srem;
    AndToLhs => to_operand::and_to_lhs;
    AndToRhs => to_operand::and_to_rhs;
    OrToLhs => to_operand::or_to_lhs;
    OrToRhs => to_operand::or_to_rhs;
    XorToLhs => to_operand::xor_to_lhs;
    XorToRhs => to_operand::xor_to_rhs;
    AddToLhs => to_operand::add_to_lhs;
    AddToRhs => to_operand::add_to_rhs;
    SubToLhs => to_operand::sub_to_lhs;
    SubToRhs => to_operand::sub_to_rhs;
    AshrToLhs => to_operand::ashr_to_lhs;
    UremToLhs => to_operand::urem_to_lhs;
    SremToLhs => to_operand::srem_to_lhs;
    ToConstant => constant::to_constant;
    AndShrink => constant::and_shrink;
    OrShrink => constant::or_shrink;
    XorShrink => constant::xor_shrink;
    AddShrink => constant::add_shrink;
    SubShrink => constant::sub_shrink;
    XorToOr => to_simpler::xor_to_or;
    XorToNot => to_simpler::xor_to_not;
    AddToXor => to_simpler::add_to_xor;
    AshrToLshr => to_simpler::ashr_to_lshr;
    SextToZext => to_simpler::sext_to_zext;
    AndNarrow => narrow::and_narrow;
    OrNarrow => narrow::or_narrow;
    XorNarrow => narrow::xor_narrow;
    AddNarrow => narrow::add_narrow;
    SubNarrow => narrow::sub_narrow;
    MulNarrow => narrow::mul_narrow;
    ShlNarrow => narrow::shl_narrow;
    LshrNarrow => narrow::lshr_narrow;
    UdivNarrow => narrow::udiv_narrow;
    UremNarrow => narrow::urem_narrow;
}
