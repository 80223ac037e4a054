//! How to compare.

use std::sync::Arc;

use soundbits_corpus::Sampler;

use crate::measure::harvest::Harvest;

/// How to compare.
#[derive(Clone, Debug)]
pub struct Options {
    /// Tries every input at every shape, and not only where that is quick.
    pub exhaustive: bool,
    /// The cases at each width that has too many to try them all.
    pub samples: u64,
    /// Their distribution. With none, three samplers take turns.
    pub sampler: Option<Sampler>,
    /// Chooses those cases.
    pub seed: u64,
    /// The solver's allowance for one attempt at a proof, in Z3's resource units. Zero tries none.
    pub budget: u32,
    /// Whether to time the rules.
    pub timed: bool,
    /// Takes the place of sweeps and samples. Shapes that it has no case for are left out.
    pub harvest: Option<Arc<Harvest>>,
    /// Gives each row a [`Review`](super::Review), with these for real operands.
    pub review: Option<Arc<Harvest>>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            exhaustive: false,
            samples: 2000,
            sampler: None,
            seed: 0,
            budget: 5_000_000,
            timed: true,
            harvest: None,
            review: None,
        }
    }
}
