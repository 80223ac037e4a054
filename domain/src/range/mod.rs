//! Ranges that may wrap.

mod domain;
mod value;

pub use domain::RangeDomain;
pub use value::Range;
