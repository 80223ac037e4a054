//! The known-bits rules, a file for each family of operations.
//!
//! Every `pub fn` in these files is a rule, and has a line in [`table`](crate::table).

pub mod add;
pub mod bitwise;
pub mod cast;
pub mod choice;
mod magnitude;
pub mod mul;
pub mod rem;
