//! How to prove.

use std::path::PathBuf;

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
