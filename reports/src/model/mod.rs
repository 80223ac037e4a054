//! The stored reports: their fields, and how they are read, checked and merged.

pub mod analyze;
pub mod baseline;
pub mod compare;
pub mod counterexample;
pub mod eval;
mod gather;
pub mod harvest;
mod header;
mod join;
mod json;
pub mod limits;
pub mod list;
pub mod precision;
pub(crate) mod project;
pub mod prove;
pub mod refusal;
pub mod report;
pub mod shape;
pub mod shard;
pub mod status;
pub mod stored;
pub mod timings;
