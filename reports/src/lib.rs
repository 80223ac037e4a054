//! The stored reports of soundbits, and their rendering.
//!
//! These types are the file format, and their comments are the published schema's descriptions. A
//! field that is added needs a default, so that every stored report still opens.

pub mod analyze;
mod baseline;
pub mod compare;
mod counterexample;
pub mod eval;
mod finding;
mod formats;
mod gather;
pub mod harvest;
mod header;
mod json;
mod legible;
mod limits;
pub mod list;
pub mod precision;
pub mod prove;
mod refusal;
mod report;
mod shape;
mod shard;
mod status;
mod stored;
mod text;
mod timings;

pub use baseline::{Baseline, Tracked};
pub use counterexample::Counterexample;
pub use formats::Format;
pub use legible::for_terminal;
pub use limits::LARGEST_REPORT;
pub use refusal::Refusal;
pub use report::{Entry, Method, Options, Report, SCHEMA_VERSION};
pub use shape::Shape;
pub use shard::{MOST_SHARDS, Shard};
pub use status::Status;
pub use stored::Stored;
pub use text::{count, ranges};
pub use timings::Timings;
