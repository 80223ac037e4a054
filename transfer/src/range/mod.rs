//! The rules on wrapping ranges.
//!
//! Most cut their operands where the sign changes, bound the result for each pair of pieces, and
//! give the smallest range that covers those bounds.

pub mod abs;
pub mod add;
pub mod assume;
pub mod bitwise;
mod cases;
pub mod cast;
pub mod choice;
pub mod compare;
pub mod count;
pub mod div;
pub mod min_max;
pub mod mul;
mod piece;
pub mod shift;

use crate::meaning;

crate::register_rules! {
    in "transfer/src/range";
    "range/and": BINARY, meaning::bitwise::and => bitwise::and;
    "range/or": BINARY, meaning::bitwise::or => bitwise::or;
    "range/or.disjoint": BINARY, meaning::bitwise::or_disjoint => bitwise::or_disjoint;
    "range/xor": BINARY, meaning::bitwise::xor => bitwise::xor;
    "range/shl": BINARY, meaning::shift::shl => shift::shl;
    "range/shl.nsw": BINARY, meaning::shift::shl_nsw => shift::shl_nsw;
    "range/shl.nuw": BINARY, meaning::shift::shl_nuw => shift::shl_nuw;
    "range/shl.nsw.nuw": BINARY, meaning::shift::shl_nsw_nuw => shift::shl_nsw_nuw;
    "range/lshr": BINARY, meaning::shift::lshr => shift::lshr;
    "range/lshr.exact": BINARY, meaning::shift::lshr_exact => shift::lshr_exact;
    "range/ashr": BINARY, meaning::shift::ashr => shift::ashr;
    "range/ashr.exact": BINARY, meaning::shift::ashr_exact => shift::ashr_exact;
    "range/add": BINARY, meaning::add::add => add::add;
    "range/add.nsw": BINARY, meaning::add::add_nsw => add::add_nsw;
    "range/add.nuw": BINARY, meaning::add::add_nuw => add::add_nuw;
    "range/add.nsw.nuw": BINARY, meaning::add::add_nsw_nuw => add::add_nsw_nuw;
    "range/sub": BINARY, meaning::add::sub => add::sub;
    "range/sub.nsw": BINARY, meaning::add::sub_nsw => add::sub_nsw;
    "range/sub.nuw": BINARY, meaning::add::sub_nuw => add::sub_nuw;
    "range/sub.nsw.nuw": BINARY, meaning::add::sub_nsw_nuw => add::sub_nsw_nuw;
    "range/mul": BINARY, meaning::mul::mul => mul::mul;
    "range/mul.nsw": BINARY, meaning::mul::mul_nsw => mul::mul_nsw;
    "range/mul.nuw": BINARY, meaning::mul::mul_nuw => mul::mul_nuw;
    "range/mul.nsw.nuw": BINARY, meaning::mul::mul_nsw_nuw => mul::mul_nsw_nuw;
    "range/udiv": BINARY, meaning::div::udiv => div::udiv;
    "range/udiv.exact": BINARY, meaning::div::udiv_exact => div::udiv_exact;
    "range/sdiv": BINARY, meaning::div::sdiv => div::sdiv;
    "range/sdiv.exact": BINARY, meaning::div::sdiv_exact => div::sdiv_exact;
    "range/urem": BINARY, meaning::div::urem => div::urem;
    "range/srem": BINARY, meaning::div::srem => div::srem;
    "range/umin": BINARY, meaning::min_max::umin => min_max::umin;
    "range/umax": BINARY, meaning::min_max::umax => min_max::umax;
    "range/smin": BINARY, meaning::min_max::smin => min_max::smin;
    "range/smax": BINARY, meaning::min_max::smax => min_max::smax;
    "range/abs": UNARY, meaning::abs::abs => abs::abs;
    "range/abs.nsw": UNARY, meaning::abs::abs_nsw => abs::abs_nsw;
    "range/ctpop": UNARY, meaning::count::ctpop => count::ctpop;
    "range/ctlz": UNARY, meaning::count::ctlz => count::ctlz;
    "range/ctlz.zero-poison": UNARY, meaning::count::ctlz_zero_poison => count::ctlz_zero_poison;
    "range/cttz": UNARY, meaning::count::cttz => count::cttz;
    "range/cttz.zero-poison": UNARY, meaning::count::cttz_zero_poison => count::cttz_zero_poison;
    "range/icmp-eq": PREDICATE, meaning::compare::eq => compare::eq;
    "range/icmp-ne": PREDICATE, meaning::compare::ne => compare::ne;
    "range/icmp-ult": PREDICATE, meaning::compare::ult => compare::ult;
    "range/icmp-ule": PREDICATE, meaning::compare::ule => compare::ule;
    "range/icmp-ugt": PREDICATE, meaning::compare::ugt => compare::ugt;
    "range/icmp-uge": PREDICATE, meaning::compare::uge => compare::uge;
    "range/icmp-slt": PREDICATE, meaning::compare::slt => compare::slt;
    "range/icmp-sle": PREDICATE, meaning::compare::sle => compare::sle;
    "range/icmp-sgt": PREDICATE, meaning::compare::sgt => compare::sgt;
    "range/icmp-sge": PREDICATE, meaning::compare::sge => compare::sge;
    "range/assume-eq": BINARY, meaning::assume::eq => assume::eq;
    "range/assume-ne": BINARY, meaning::assume::ne => assume::ne;
    "range/assume-ult": BINARY, meaning::assume::ult => assume::ult;
    "range/assume-ule": BINARY, meaning::assume::ule => assume::ule;
    "range/assume-ugt": BINARY, meaning::assume::ugt => assume::ugt;
    "range/assume-uge": BINARY, meaning::assume::uge => assume::uge;
    "range/assume-slt": BINARY, meaning::assume::slt => assume::slt;
    "range/assume-sle": BINARY, meaning::assume::sle => assume::sle;
    "range/assume-sgt": BINARY, meaning::assume::sgt => assume::sgt;
    "range/assume-sge": BINARY, meaning::assume::sge => assume::sge;
    "range/zext": EXTEND, meaning::cast::zext => cast::zext;
    "range/zext.nneg": EXTEND, meaning::cast::zext_nneg => cast::zext_nneg;
    "range/sext": EXTEND, meaning::cast::sext => cast::sext;
    "range/trunc": TRUNCATE, meaning::cast::trunc => cast::trunc;
    "range/trunc.nsw": TRUNCATE, meaning::cast::trunc_nsw => cast::trunc_nsw;
    "range/trunc.nuw": TRUNCATE, meaning::cast::trunc_nuw => cast::trunc_nuw;
    "range/trunc.nsw.nuw": TRUNCATE, meaning::cast::trunc_nsw_nuw => cast::trunc_nsw_nuw;
    "range/select": SELECT, meaning::choice::select => choice::select;
    "range/phi": PHI, meaning::choice::phi => choice::phi;
    "range/widen": PHI, meaning::choice::phi => choice::widen;
}
