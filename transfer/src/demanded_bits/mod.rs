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

use crate::meaning as m;
use crate::meaning::backward::{
    changed, changed_select, changed_with_flags, lhs, narrowed, not_lhs, replaced, rhs, shrunk,
};

/// For flags that any change could break.
fn dropping_flags_if_any_is_free<W: Word>(demanded: Demanded<W, 2>) -> Demanded<W, 2> {
    let [x, y] = demanded.masks();
    demanded.dropping_flags_if(!(x & y).equals(x.all_ones()))
}

/// A replacement applies if none of the bits in which it `may_differ` is demanded.
fn spares<W: Word>(demand: Exact<W>, may_differ: W) -> Simplification<W> {
    Simplification::when((demand.word() & may_differ).is_zero())
}

crate::register_rules! {
    in "transfer/src/demanded_bits";
    "demanded-bits/and": BACKWARD_BINARY, changed(m::bitwise::and) => bitwise::and;
    "demanded-bits/or": BACKWARD_BINARY, changed(m::bitwise::or) => bitwise::or;
    "demanded-bits/xor": BACKWARD_BINARY, changed(m::bitwise::xor) => bitwise::xor;
    "demanded-bits/or.disjoint": BACKWARD_FLAGGED, changed_with_flags(m::bitwise::or, m::bitwise::or_disjoint)
        => bitwise::or_disjoint;
    "demanded-bits/add": BACKWARD_BINARY, changed(m::add::add) => add::add;
    "demanded-bits/add.nuw": BACKWARD_FLAGGED, changed_with_flags(m::add::add, m::add::add_nuw) => add::add_flagged;
    "demanded-bits/add.nsw": BACKWARD_FLAGGED, changed_with_flags(m::add::add, m::add::add_nsw) => add::add_flagged;
    "demanded-bits/add.nsw.nuw": BACKWARD_FLAGGED, changed_with_flags(m::add::add, m::add::add_nsw_nuw)
        => add::add_flagged;
    "demanded-bits/sub": BACKWARD_BINARY, changed(m::add::sub) => add::sub;
    "demanded-bits/sub.nuw": BACKWARD_FLAGGED, changed_with_flags(m::add::sub, m::add::sub_nuw) => add::sub_flagged;
    "demanded-bits/sub.nsw": BACKWARD_FLAGGED, changed_with_flags(m::add::sub, m::add::sub_nsw) => add::sub_flagged;
    "demanded-bits/sub.nsw.nuw": BACKWARD_FLAGGED, changed_with_flags(m::add::sub, m::add::sub_nsw_nuw)
        => add::sub_flagged;
    "demanded-bits/mul": BACKWARD_BINARY, changed(m::mul::mul) => mul::mul;
    "demanded-bits/mul.nuw": BACKWARD_FLAGGED, changed_with_flags(m::mul::mul, m::mul::mul_nuw) => mul::mul_flagged;
    "demanded-bits/mul.nsw": BACKWARD_FLAGGED, changed_with_flags(m::mul::mul, m::mul::mul_nsw) => mul::mul_flagged;
    "demanded-bits/mul.nsw.nuw": BACKWARD_FLAGGED, changed_with_flags(m::mul::mul, m::mul::mul_nsw_nuw)
        => mul::mul_flagged;
    "demanded-bits/shl": BACKWARD_BINARY, changed(m::shift::shl) => shift::shl;
    "demanded-bits/shl.nuw": BACKWARD_FLAGGED, changed_with_flags(m::shift::shl, m::shift::shl_nuw) => shift::shl_nuw;
    "demanded-bits/shl.nsw": BACKWARD_FLAGGED, changed_with_flags(m::shift::shl, m::shift::shl_nsw) => shift::shl_nsw;
    "demanded-bits/shl.nsw.nuw": BACKWARD_FLAGGED, changed_with_flags(m::shift::shl, m::shift::shl_nsw_nuw)
        => shift::shl_nsw;
    "demanded-bits/lshr": BACKWARD_BINARY, changed(m::shift::lshr) => shift::lshr;
    "demanded-bits/lshr.exact": BACKWARD_FLAGGED, changed_with_flags(m::shift::lshr, m::shift::lshr_exact)
        => shift::lshr_exact;
    "demanded-bits/ashr": BACKWARD_BINARY, changed(m::shift::ashr) => shift::ashr;
    "demanded-bits/ashr.exact": BACKWARD_FLAGGED, changed_with_flags(m::shift::ashr, m::shift::ashr_exact)
        => shift::ashr_exact;
    "demanded-bits/fshl": BACKWARD_TERNARY, changed(m::funnel::fshl) => funnel::fshl;
    "demanded-bits/fshr": BACKWARD_TERNARY, changed(m::funnel::fshr) => funnel::fshr;
    "demanded-bits/rotl": BACKWARD_BINARY, changed(m::funnel::rotl) => funnel::rotl;
    "demanded-bits/rotr": BACKWARD_BINARY, changed(m::funnel::rotr) => funnel::rotr;
    "demanded-bits/bswap": BACKWARD_BYTE_PAIRS, changed(m::permute::bswap) => permute::bswap;
    "demanded-bits/bitreverse": BACKWARD_UNARY, changed(m::permute::bitreverse) => permute::bitreverse;
    "demanded-bits/zext": BACKWARD_EXTEND, changed(m::cast::zext) => cast::zext;
    "demanded-bits/sext": BACKWARD_EXTEND, changed(m::cast::sext) => cast::sext;
    "demanded-bits/trunc": BACKWARD_TRUNCATE, changed(m::cast::trunc) => cast::trunc;
    "demanded-bits/select": BACKWARD_SELECT, changed_select => choice::select;
    "demanded-bits/eq": BACKWARD_PREDICATE, changed(m::compare::eq) => compare::eq;
    "demanded-bits/ne": BACKWARD_PREDICATE, changed(m::compare::ne) => compare::eq;
    "demanded-bits/ult": BACKWARD_PREDICATE, changed(m::compare::ult) => compare::ult;
    "demanded-bits/uge": BACKWARD_PREDICATE, changed(m::compare::uge) => compare::ult;
    "demanded-bits/ugt": BACKWARD_PREDICATE, changed(m::compare::ugt) => compare::ugt;
    "demanded-bits/ule": BACKWARD_PREDICATE, changed(m::compare::ule) => compare::ugt;
    "demanded-bits/slt": BACKWARD_PREDICATE, changed(m::compare::slt) => compare::slt;
    "demanded-bits/sge": BACKWARD_PREDICATE, changed(m::compare::sge) => compare::slt;
    "demanded-bits/sgt": BACKWARD_PREDICATE, changed(m::compare::sgt) => compare::sgt;
    "demanded-bits/sle": BACKWARD_PREDICATE, changed(m::compare::sle) => compare::sgt;
    "demanded-bits/udiv": BACKWARD_BINARY, changed(m::div::udiv) => div::udiv;
    "demanded-bits/udiv.exact": BACKWARD_FLAGGED, changed_with_flags(m::div::udiv, m::div::udiv_exact)
        => div::udiv_exact;
    "demanded-bits/sdiv": BACKWARD_BINARY, changed(m::div::sdiv) => div::sdiv;
    "demanded-bits/sdiv.exact": BACKWARD_FLAGGED, changed_with_flags(m::div::sdiv, m::div::sdiv_exact)
        => div::sdiv_exact;
    "demanded-bits/urem": BACKWARD_BINARY, changed(m::div::urem) => div::urem;
    "demanded-bits/srem": BACKWARD_BINARY, changed(m::div::srem) => div::srem;

    "demanded-bits/and-to-lhs": REPLACE_BINARY, replaced(m::bitwise::and, lhs) => to_operand::and_to_lhs;
    "demanded-bits/and-to-rhs": REPLACE_BINARY, replaced(m::bitwise::and, rhs) => to_operand::and_to_rhs;
    "demanded-bits/or-to-lhs": REPLACE_BINARY, replaced(m::bitwise::or, lhs) => to_operand::or_to_lhs;
    "demanded-bits/or-to-rhs": REPLACE_BINARY, replaced(m::bitwise::or, rhs) => to_operand::or_to_rhs;
    "demanded-bits/xor-to-lhs": REPLACE_BINARY, replaced(m::bitwise::xor, lhs) => to_operand::xor_to_lhs;
    "demanded-bits/xor-to-rhs": REPLACE_BINARY, replaced(m::bitwise::xor, rhs) => to_operand::xor_to_rhs;
    "demanded-bits/add-to-lhs": REPLACE_BINARY, replaced(m::add::add, lhs) => to_operand::add_to_lhs;
    "demanded-bits/add-to-rhs": REPLACE_BINARY, replaced(m::add::add, rhs) => to_operand::add_to_rhs;
    "demanded-bits/sub-to-lhs": REPLACE_BINARY, replaced(m::add::sub, lhs) => to_operand::sub_to_lhs;
    "demanded-bits/sub-to-rhs": REPLACE_BINARY, replaced(m::add::sub, rhs) => to_operand::sub_to_rhs;
    "demanded-bits/ashr-to-lhs": REPLACE_BINARY, replaced(m::shift::ashr, lhs) => to_operand::ashr_to_lhs;
    "demanded-bits/urem-to-lhs": REPLACE_BINARY, replaced(m::div::urem, lhs) => to_operand::urem_to_lhs;
    "demanded-bits/srem-to-lhs": REPLACE_BINARY, replaced(m::div::srem, lhs) => to_operand::srem_to_lhs;
    "demanded-bits/to-constant": REPLACE_VALUE, replaced(lhs, rhs) => constant::to_constant;
    "demanded-bits/and-shrink": REPLACE_CONSTANT, shrunk(m::bitwise::and) => constant::and_shrink;
    "demanded-bits/or-shrink": REPLACE_CONSTANT, shrunk(m::bitwise::or) => constant::or_shrink;
    "demanded-bits/xor-shrink": REPLACE_CONSTANT, shrunk(m::bitwise::xor) => constant::xor_shrink;
    "demanded-bits/add-shrink": REPLACE_CONSTANT, shrunk(m::add::add) => constant::add_shrink;
    "demanded-bits/sub-shrink": REPLACE_CONSTANT, shrunk(m::add::sub) => constant::sub_shrink;
    "demanded-bits/xor-to-or": REPLACE_BINARY, replaced(m::bitwise::xor, m::bitwise::or) => to_simpler::xor_to_or;
    "demanded-bits/xor-to-not": REPLACE_BINARY, replaced(m::bitwise::xor, not_lhs) => to_simpler::xor_to_not;
    "demanded-bits/add-to-xor": REPLACE_BINARY, replaced(m::add::add, m::bitwise::xor) => to_simpler::add_to_xor;
    "demanded-bits/ashr-to-lshr": REPLACE_BINARY, replaced(m::shift::ashr, m::shift::lshr) => to_simpler::ashr_to_lshr;
    "demanded-bits/sext-to-zext": REPLACE_EXTEND, replaced(m::cast::sext, m::cast::zext) => to_simpler::sext_to_zext;
    "demanded-bits/and-narrow": REPLACE_BY_HALF, narrowed(m::bitwise::and) => narrow::and_narrow;
    "demanded-bits/or-narrow": REPLACE_BY_HALF, narrowed(m::bitwise::or) => narrow::or_narrow;
    "demanded-bits/xor-narrow": REPLACE_BY_HALF, narrowed(m::bitwise::xor) => narrow::xor_narrow;
    "demanded-bits/add-narrow": REPLACE_BY_HALF, narrowed(m::add::add) => narrow::add_narrow;
    "demanded-bits/sub-narrow": REPLACE_BY_HALF, narrowed(m::add::sub) => narrow::sub_narrow;
    "demanded-bits/mul-narrow": REPLACE_BY_HALF, narrowed(m::mul::mul) => narrow::mul_narrow;
    "demanded-bits/shl-narrow": REPLACE_BY_HALF, narrowed(m::shift::shl) => narrow::shl_narrow;
    "demanded-bits/lshr-narrow": REPLACE_BY_HALF, narrowed(m::shift::lshr) => narrow::lshr_narrow;
    "demanded-bits/udiv-narrow": REPLACE_BY_HALF, narrowed(m::div::udiv) => narrow::udiv_narrow;
    "demanded-bits/urem-narrow": REPLACE_BY_HALF, narrowed(m::div::urem) => narrow::urem_narrow;
}
