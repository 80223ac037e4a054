//! The operations that rules are for, and how a rule is named after one.

mod function;
mod name;
mod opcode;
mod signature;

pub use function::{Function, WithSlice, WithWidth};
pub use name::Name;
pub use opcode::{Amounts, Family, Opcode};
pub use signature::{Shape, Signature, Size, Widths};
