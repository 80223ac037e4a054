//! The typed calls. Each gives the report that its command writes, and the commands are built on them.

pub mod case;
pub mod compare;
pub mod describe;
mod error;
pub mod eval;
pub mod fingerprint;
pub mod measure;
pub mod origins;
pub mod progress;
pub mod prove;
pub mod setup;
pub mod shard;
pub mod widths;

pub use error::Error;
