//! The trusted part of the prover. A [`Theorem`] can be made here and nowhere else.
//!
//! It knows nothing of rules, or of how a proof is found: a caller proposes each [`Step`], and a bad one only fails.

mod answer;
mod bit_vectors;
mod cache;
mod heap;
mod integers;
pub mod limit;
mod memory;
mod solver;
pub mod term;
mod theorem;

pub use answer::Answer;
pub use cache::Cache;
pub use heap::keep_freed_memory;
pub use memory::{DEFAULT_MEMORY_LIMIT, set_memory_limit};
pub use solver::{Method, Query, solver_version};
pub use theorem::{Alias, Fact, Failure, Kernel, Step, Theorem};
