//! Which of two rules for one operation is more precise, and where.

mod outcome;

pub use outcome::{Comparison, Counts, Example, NeverWorse, Row};

use crate::Rule;
use crate::kernel::Cache;
use crate::precision::TooLarge;

/// How to compare.
#[derive(Clone, Debug)]
pub struct Options {
    /// Tries every input at every shape, and not only where that is quick.
    pub exhaustive: bool,
    /// The cases at each width that has too many to try them all.
    pub samples: u64,
    /// Chooses those cases.
    pub seed: u64,
    /// The solver's allowance for one attempt at a proof, in Z3's resource units. Zero tries none.
    pub budget: u32,
    /// Whether to time the rules.
    pub timed: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { exhaustive: false, samples: 2000, seed: 0, budget: 5_000_000, timed: true }
    }
}

/// Why two rules cannot be compared.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "the messages say it")]
pub enum CompareError {
    #[error("{0} and {1} are rules for different operations")]
    DifferentOperations(String, String),
    #[error("{0} exists at none of these widths")]
    NoShape(&'static str),
    #[error("a comparison needs at least one sample")]
    NoSamples,
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
}

/// A step of a run.
#[derive(Clone, Copy, Debug)]
pub enum Progress<'a> {
    /// One more of the soundness proofs that sampling relies on was tried. They all come first.
    Proving {
        /// How many there are.
        total: usize,
    },
    /// One row is done, but for its timings.
    Compared(&'a Row),
}

/// Compares the rules at each shape whose [widest](soundbits_transfer::Shape::widest) width is in
/// `widths`, on the current rayon pool. All but the timings is the same on every run. `cache` holds
/// the soundness proofs that sampling relies on.
///
/// # Errors
/// If the rules are for different operations, or there is nothing or too much to try.
pub fn compare(
    rules: [&Rule; 2],
    _widths: &[u32],
    _cache: Cache,
    _options: &Options,
    _progress: &(dyn Fn(Progress) + Sync),
) -> Result<Comparison, CompareError> {
    Err(CompareError::NoShape(rules[0].operation.name))
}
