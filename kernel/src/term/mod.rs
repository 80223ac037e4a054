//! Symbolic words: handles into a hash-consed graph that belongs to the current thread.
//!
//! Handles are valid inside the [`scope`] that made them. A [`Formula`] is a copy that outlives
//! its scope and crosses threads.

pub mod calls;
mod eval;
mod formula;
mod graph;
mod sorts;
mod word;

pub use formula::Formula;
pub(crate) use graph::current_scope;
pub use graph::{BOOL, Id, MAX_NODES, MAX_TERM_WIDTH, Node, Op, encode_graph, scope};
pub use sorts::{Prop, Term};
