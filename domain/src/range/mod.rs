//! Ranges that may wrap.

mod domain;
mod value;

pub use value::Range;
pub use value::RangeDomain;
