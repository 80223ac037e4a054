//! Ranges that may wrap.

mod domain;
mod interval;
mod value;

pub use interval::{Interval, IntervalDomain};
pub use value::Range;
pub use value::RangeDomain;
