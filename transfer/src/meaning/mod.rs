//! Each operation's concrete result, and when it is defined, as in LLVM's language reference.

pub mod add;
pub mod bitwise;
pub mod cast;
pub mod choice;
pub mod div;
pub mod mul;
