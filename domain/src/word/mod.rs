//! Words, native and generic.

mod bits;
mod boolean;
pub mod float;
mod generic;
mod native;
mod outcome;

pub use bits::{Bits, Bits128};
pub use boolean::{Boolean, Choose};
pub use generic::Word;
pub(crate) use native::masks;
pub use native::{MAX_WIDTH, Native};
pub use outcome::Outcome;
