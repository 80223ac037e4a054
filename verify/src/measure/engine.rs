//! What finding best results takes. One engine serves any domain, and a domain may offer a quicker one.

use soundbits_transfer::Shape;

use super::best::{Bracket, Case, CaseSearch};
use super::compare::PairTally;
use super::precision::Tally;
use crate::Rule;

/// How large a sweep may be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    /// It has too little work to share between threads.
    Small,
    /// It is quick even for two rules, of which a peer may take microseconds for each case.
    QuickForTwo,
    Quick,
    /// It would end at all.
    Feasible,
}

pub trait Engine: Sync {
    /// The search for one best result.
    fn search<'a>(&self, case: Case<'a>) -> Box<dyn CaseSearch + 'a>;
    /// Whether that mostly takes microseconds.
    fn has_cheap_cases(&self) -> bool;
    /// Leaves no more witnesses than a reader needs.
    fn thin_out(&self, best: &mut Bracket);

    /// Whether every case at `shape` can be tried on this scale.
    fn can_sweep(&self, rule: &Rule, shape: Shape, scale: Scale) -> bool;
    /// Sets a rule against the best result in every case, on the current rayon pool.
    fn measure_all(&self, rule: &Rule, shape: Shape) -> Tally;
    /// Likewise, two rules against each other.
    fn compare_all(&self, rules: [&Rule; 2], shape: Shape) -> PairTally;
}
