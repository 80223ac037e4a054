//! The known-bits rules, a file for each family of operations.
//!
//! Every `pub fn` in these files is a rule, and has a line in [`table`](crate::table).

pub mod abs;
pub mod add;
pub mod add_overflow;
mod alternatives;
pub mod assume;
pub mod average;
pub(crate) mod barrel;
pub mod bitwise;
mod cases;
pub mod cast;
pub mod choice;
pub mod compare;
pub mod count;
pub mod div;
pub mod div_exact;
pub mod funnel;
pub mod halves;
pub(crate) mod magnitude;
pub mod min_max;
pub mod mul;
pub mod mul_flags;
pub mod mul_high;
pub mod permute;
pub mod rem;
pub mod saturate;
pub mod shift;
pub mod square;
pub mod tnum;
