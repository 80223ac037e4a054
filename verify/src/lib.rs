//! Proves rules sound with Z3, and measures their precision.

pub mod measure;
pub mod peer;
pub mod prove;
pub mod rule;

pub use rule::{Known, Location, Operation, Rule, Trial, Value};
