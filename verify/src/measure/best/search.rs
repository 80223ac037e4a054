//! The one search for a best result, which closes in on it from both sides.
//!
//! Concrete runs show what the best result must admit, and the solver shows what no run escapes. For `x + x`, the runs
//! that give 0 and 6 suggest the claim `0??0`. Either the solver finds a run outside it, which widens the next claim,
//! or the claim is sound, and so is the best.
//!
//! What is searched says how its runs are summed up, and finds as many as it can without the solver.

use soundbits_kernel::term::Formula;
use soundbits_kernel::{Answer, Method, Query};

/// Some runs, and bounds on the best summary of their results.
pub trait Search {
    /// A summary that every run may or may not keep to.
    type Claim;

    /// What the runs so far suggest, unless it is known to be best or is not worth asking about.
    fn next_claim(&self) -> Option<Self::Claim>;

    /// The number of sets of runs that are asked about apart.
    fn parts(&self) -> usize {
        1
    }

    /// That a run of this part is outside `claim`.
    fn escape(&self, part: usize, claim: &Self::Claim) -> Formula;

    /// Makes the run in which each variable of that formula has this `value`, and says whether it is outside `claim`.
    fn replay(&mut self, part: usize, value: &dyn Fn(usize) -> u128, claim: &Self::Claim) -> bool;

    /// Notes that no run is outside `claim`.
    fn accept(&mut self, claim: Self::Claim);

    /// Whether every run keeps to `claim`, if the solver can tell within `budget`. Zero asks nothing.
    ///
    /// # Panics
    /// If the solver's run is none natively.
    fn ask(&mut self, claim: Self::Claim, budget: u32) -> Option<bool> {
        for part in 0..self.parts() {
            match (budget > 0).then(|| Query::new(&self.escape(part, &claim), Method::BitBlast).solve(budget))? {
                Answer::Unsat => {}
                Answer::Unknown(_) => return None,
                Answer::Sat(model) => {
                    let value = |variable: usize| model.get(variable).copied().unwrap_or(0);
                    assert!(self.replay(part, &value, &claim), "an operation differs natively and in Z3");
                    return Some(false);
                }
            }
        }
        self.accept(claim);
        Some(true)
    }

    /// Asks about one claim after another until the bounds meet, for at most so many `queries`.
    fn close_in(&mut self, queries: u32, budget: u32) {
        for _ in 0..queries {
            if self.next_claim().and_then(|claim| self.ask(claim, budget)).is_none() {
                return;
            }
        }
    }
}
