//! Known bits, and the bounds that they give.

mod bounds;
mod domain;
mod text;
mod value;

pub use bounds::Bounds;
pub use domain::KnownBitsDomain;
pub use text::PatternError;
pub use value::KnownBits;
