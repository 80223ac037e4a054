//! The rules that say when a result cannot be zero.

pub mod cast;
pub mod choice;

use crate::meaning;

crate::register_rules! {
    in "transfer/src/non_zero";
    "non-zero/zext": EXTEND, meaning::cast::zext => cast::zext;
    "non-zero/select": SELECT, meaning::choice::select => choice::select;
}
