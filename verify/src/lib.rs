//! Proves rules sound with Z3, and measures their precision.

pub mod compare;
mod heap;
pub mod kernel;
pub mod peer;
pub mod precision;
pub mod prove;
mod rule;
pub mod term;

pub use rule::{Known, Location, Operation, Rule};
