//! The stored reports of soundbits, and their rendering.
//!
//! These types are the file format, and their comments are the published schema's descriptions. A
//! field that is added needs a default, so that every stored report still opens.

mod formats;
mod model;
mod text;
mod words;

pub use formats::Format;
pub use model::baseline::{Baseline, Tracked};
pub use model::counterexample::Counterexample;
pub use model::limits::LARGEST_REPORT;
pub use model::project::Project;
pub use model::refusal::Refusal;
pub use model::report::{Entry, Method, Options, Report, SCHEMA_VERSION};
pub use model::shape::Shape;
pub use model::shard::{MOST_SHARDS, Shard};
pub use model::status::Status;
pub use model::stored::Stored;
pub use model::timings::Timings;
pub use model::{compare, eval, harvest, list, precision, prove};
pub use text::legible::for_terminal;
pub use words::{count, ranges};

/// The report of `soundbits analyze`.
pub mod analyze {
    pub use crate::model::analyze::*;
    pub use crate::text::analyze::Name;
}
