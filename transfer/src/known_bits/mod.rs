//! The known-bits rules, a file for each family of operations.
//!
//! Every `pub fn` in these files is a rule, and has a line in [`table`](crate::table).

pub mod add;
pub mod bitwise;
mod cases;
pub mod cast;
pub mod choice;
pub mod div;
pub mod div_exact;
mod magnitude;
pub mod mul;
pub mod mul_flags;
pub mod mul_high;
pub mod rem;
pub mod square;
