//! The trusted part of the prover. A [`Theorem`] can be made here and nowhere else.

mod bit_vectors;
mod cache;
mod integers;
mod memory;
mod obligation;
mod solver;
mod theorem;

pub use cache::Cache;
pub use memory::{DEFAULT_MEMORY_LIMIT, set_memory_limit};
pub use obligation::Obligation;
pub use solver::{Answer, Method, Query, solver_version};
pub use theorem::{Fact, Failure, Kernel, Step, Theorem};
