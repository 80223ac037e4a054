//! The stored reports of soundbits, and their rendering.
//!
//! These types are the file format, and their comments are the published schema's descriptions. A
//! field that is added needs a default, so that every stored report still opens.

pub mod analyze;
pub mod compare;
mod counterexample;
pub mod eval;
mod json;
pub mod list;
pub mod precision;
pub mod prove;
mod report;
mod stored;
mod text;

pub use counterexample::Counterexample;
pub use report::{Entry, Method, Options, Report, SCHEMA_VERSION, Shape, Status, Timings};
pub use stored::Stored;
pub use text::{count, ranges};
