//! Proves rules sound with Z3, and measures their precision.

pub mod compare;
mod define;
pub mod fault;
pub mod harvest;
mod heap;
pub mod kernel;
pub mod lanes;
pub mod laws;
mod operation;
pub mod peer;
pub mod precision;
pub mod program;
pub mod prove;
mod registry;
mod rule;
pub mod term;
pub mod timing;
mod trial;
pub mod value;

pub use operation::Operation;
pub use registry::Rows;
pub use rule::{Known, Location, Rule};
pub use trial::Trial;
pub use value::Value;
