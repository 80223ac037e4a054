//! Words, native and generic.

mod bits;
mod boolean;
pub mod float;
mod generic;
mod outcome;

pub use bits::{Bits, MAX_WIDTH};
pub use boolean::{Boolean, Choose};
pub use generic::Word;
pub use outcome::Outcome;
