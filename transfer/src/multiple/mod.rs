//! The rules that say what divides a result.

pub mod choice;
mod common;
pub mod exact;
pub mod wrapping;

use crate::meaning::{add, cast, choice as choices, div, mul, shift};

crate::register_rules! {
    in "transfer/src/multiple";
    "multiple/add": BINARY, add::add => wrapping::add;
    "multiple/sub": BINARY, add::sub => wrapping::sub;
    "multiple/mul": BINARY, mul::mul => wrapping::mul;
    "multiple/shl": BINARY, shift::shl => wrapping::shl;
    "multiple/srem": BINARY, div::srem => wrapping::srem;
    "multiple/sext": EXTEND, cast::sext => wrapping::sext;
    "multiple/trunc": TRUNCATE, cast::trunc => wrapping::trunc;
    "multiple/add.nuw": BINARY, add::add_nuw => exact::add_nuw;
    "multiple/sub.nuw": BINARY, add::sub_nuw => exact::sub_nuw;
    "multiple/mul.nuw": BINARY, mul::mul_nuw => exact::mul_nuw;
    "multiple/shl.nuw": BINARY, shift::shl_nuw => exact::shl_nuw;
    "multiple/urem": BINARY, div::urem => exact::urem;
    "multiple/zext": EXTEND, cast::zext => exact::zext;
    "multiple/trunc.nuw": TRUNCATE, cast::trunc_nuw => exact::trunc_nuw;
    "multiple/select": SELECT, choices::select => choice::select;
    "multiple/phi": PHI, choices::phi => choice::phi;
}
