//! How to prove.

use std::path::PathBuf;

/// The solver's allowance for one query, in Z3's resource units.
pub const DEFAULT_BUDGET: u32 = 100_000_000;

/// What is to be proved of each rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Quality {
    /// Its result admits every defined run on members of its operands.
    #[default]
    Sound,
    /// It is sound, and wherever there is such a run, as precise as any sound result.
    Optimal,
    /// Wherever there is such a run, operands with more members give a result that admits no less.
    Monotone,
}

impl Quality {
    /// Every one of them.
    pub const ALL: [Self; 3] = [Self::Sound, Self::Optimal, Self::Monotone];

    /// Its name in commands and reports.
    pub fn name(self) -> &'static str {
        ["sound", "optimal", "monotone"][self as usize]
    }
}

/// How to prove.
#[derive(Clone, Debug)]
pub struct Options {
    /// What to prove.
    pub property: Quality,
    /// The solver's allowance for one query, in Z3's resource units.
    pub budget: u32,
    /// Chooses the concrete cases that are tried first.
    pub seed: u64,
    /// An existing folder that gets every query that a proof rests on.
    pub emit_smt: Option<PathBuf>,
}

impl Default for Options {
    fn default() -> Self {
        Self { property: Quality::Sound, budget: DEFAULT_BUDGET, seed: 0, emit_smt: None }
    }
}
