//! Finds proofs and counterexamples.

pub(crate) mod trace;
mod verdict;

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use soundbits_transfer::Shape;
pub use verdict::{Counterexample, Verdict};

use crate::Rule;
use crate::kernel::Cache;

/// The solver's allowance for one query, in Z3's resource units.
pub const DEFAULT_BUDGET: u32 = 100_000_000;

/// How to prove.
#[derive(Clone, Debug)]
pub struct Options {
    /// The solver's allowance for one query, in Z3's resource units.
    pub budget: u32,
    /// Chooses the concrete cases that are tried first.
    pub seed: u64,
    /// An existing folder that gets every query that a proof rests on.
    pub emit_smt: Option<PathBuf>,
}

impl Default for Options {
    fn default() -> Self {
        Self { budget: DEFAULT_BUDGET, seed: 0, emit_smt: None }
    }
}

/// The result for one rule at one shape.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The rule's position in the list that was given.
    pub rule: usize,
    /// The widths.
    pub shape: Shape,
    /// What was found.
    pub verdict: Verdict,
    /// Whether the proof came from the cache.
    pub cached: bool,
    /// How long it took, with any lemmas that it was the first to need.
    pub time: Duration,
}

/// Decides each rule at each of its shapes whose [widest](Shape::widest) width is in `widths`, on
/// the current rayon pool. `progress` sees each finding as it is made. They come back sorted by
/// rule, widest width and shape, so a rule's first refutation is its smallest.
///
/// # Errors
/// If the queries cannot be written to `options.emit_smt`.
pub fn prove(
    _rules: &[Rule],
    _widths: &[u32],
    _cache: Cache,
    _options: &Options,
    _progress: &(dyn Fn(&Finding) + Sync),
) -> io::Result<Vec<Finding>> {
    Err(io::Error::other("the proof search is not built yet"))
}
