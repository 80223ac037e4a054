//! Each operation's concrete result, and when it is defined, as in LLVM's language reference.

pub mod abs;
pub mod add;
pub mod add_overflow;
pub mod assume;
pub mod average;
pub mod backward;
pub mod bitwise;
pub mod cast;
pub mod choice;
pub mod compare;
pub mod count;
pub mod div;
pub mod float;
pub mod float_mode;
pub mod funnel;
pub mod halves;
pub mod min_max;
pub mod mul;
pub mod permute;
pub mod query;
pub mod saturate;
pub mod shift;
