//! The stored reports of soundbits, and their rendering.
//!
//! These types are the file format, and their comments are the published schema's descriptions. A
//! field that is added needs a default, so that every stored report still opens.

mod counterexample;
mod json;
pub mod list;
pub mod prove;
mod report;
mod stored;
mod text;

pub use counterexample::Counterexample;
pub use report::{Entry, Options, Report, SCHEMA_VERSION, Shape, Status, Timings};
pub use stored::Stored;
pub use text::{count, ranges};
