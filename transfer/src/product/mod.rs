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

use soundbits_domain::Outcome;

use crate::meaning;

crate::register_rules! {
    in "transfer/src/product";
    "product/reduce": UNARY, Outcome::of => reduce::reduce;
    "product/and": BINARY, meaning::bitwise::and => bitwise::and;
    "product/or": BINARY, meaning::bitwise::or => bitwise::or;
    "product/xor": BINARY, meaning::bitwise::xor => bitwise::xor;
    "product/shl": BINARY, meaning::shift::shl => shift::shl;
    "product/shl.nsw": BINARY, meaning::shift::shl_nsw => shift::shl_nsw;
    "product/shl.nuw": BINARY, meaning::shift::shl_nuw => shift::shl_nuw;
    "product/lshr": BINARY, meaning::shift::lshr => shift::lshr;
    "product/ashr": BINARY, meaning::shift::ashr => shift::ashr;
    "product/add": BINARY, meaning::add::add => add::add;
    "product/add.nsw": BINARY, meaning::add::add_nsw => add::add_nsw;
    "product/add.nuw": BINARY, meaning::add::add_nuw => add::add_nuw;
    "product/sub": BINARY, meaning::add::sub => add::sub;
    "product/sub.nsw": BINARY, meaning::add::sub_nsw => add::sub_nsw;
    "product/sub.nuw": BINARY, meaning::add::sub_nuw => add::sub_nuw;
    "product/mul": BINARY, meaning::mul::mul => mul::mul;
    "product/mul.nsw": BINARY, meaning::mul::mul_nsw => mul::mul_nsw;
    "product/mul.nuw": BINARY, meaning::mul::mul_nuw => mul::mul_nuw;
    "product/udiv": BINARY, meaning::div::udiv => div::udiv;
    "product/sdiv": BINARY, meaning::div::sdiv => div::sdiv;
    "product/urem": BINARY, meaning::div::urem => div::urem;
    "product/srem": BINARY, meaning::div::srem => div::srem;
    "product/umin": BINARY, meaning::min_max::umin => min_max::umin;
    "product/umax": BINARY, meaning::min_max::umax => min_max::umax;
    "product/smin": BINARY, meaning::min_max::smin => min_max::smin;
    "product/smax": BINARY, meaning::min_max::smax => min_max::smax;
    "product/abs": UNARY, meaning::abs::abs => min_max::abs;
    "product/zext": EXTEND, meaning::cast::zext => cast::zext;
    "product/sext": EXTEND, meaning::cast::sext => cast::sext;
    "product/trunc": TRUNCATE, meaning::cast::trunc => cast::trunc;
    "product/icmp-eq": PREDICATE, meaning::compare::eq => compare::eq;
    "product/icmp-ne": PREDICATE, meaning::compare::ne => compare::ne;
    "product/icmp-ult": PREDICATE, meaning::compare::ult => compare::ult;
    "product/icmp-ule": PREDICATE, meaning::compare::ule => compare::ule;
    "product/icmp-ugt": PREDICATE, meaning::compare::ugt => compare::ugt;
    "product/icmp-uge": PREDICATE, meaning::compare::uge => compare::uge;
    "product/icmp-slt": PREDICATE, meaning::compare::slt => compare::slt;
    "product/icmp-sle": PREDICATE, meaning::compare::sle => compare::sle;
    "product/icmp-sgt": PREDICATE, meaning::compare::sgt => compare::sgt;
    "product/icmp-sge": PREDICATE, meaning::compare::sge => compare::sge;
    "product/assume-eq": BINARY, meaning::assume::eq => compare::assume_eq;
    "product/select": SELECT, meaning::choice::select => choice::select;
    "product/phi": PHI, meaning::choice::phi => choice::phi;
    "product/is-negative": QUESTION, meaning::query::is_negative => query::is_negative;
    "product/is-zero": QUESTION, meaning::query::is_zero => query::is_zero;
    "product/masked-zero": PREDICATE, meaning::query::no_common_bits => query::masked_zero;
    "product/no-common-bits": PREDICATE, meaning::query::no_common_bits => query::no_common_bits;
}
