//! Asks Z3 for a member with a result that has not been seen.

use soundbits_corpus::Few;
use soundbits_domain::{Abstract, Bits, Word};

use super::search::Search;
use crate::Known;
use crate::kernel::{Answer, Method, Query};
use crate::term::{self, Formula, Term};

impl Search<'_> {
    /// Asks until there is no such member, or a query runs out of `budget`. Zero asks nothing.
    pub(super) fn ask_solver(&mut self, budget: u32) {
        while budget > 0 && !self.is_settled() {
            match Query::new(&self.something_new(), Method::BitBlast).solve(budget) {
                Answer::Unsat => self.best.bound = self.best.seen,
                Answer::Unknown(_) => return,
                Answer::Sat(fills) => {
                    let shown = self.best.witnesses.len();
                    self.try_filled(&self.inputs.clone(), |_, index| fills.get(index).map_or(0, |&fill| fill as u64));
                    assert!(self.best.witnesses.len() > shown, "{} differs natively and in Z3", self.operation.name);
                }
            }
        }
    }

    /// Variable `n` fills the unknown bits of input `n`.
    fn something_new(&self) -> Formula {
        let (seen, bound) = (self.best.seen, self.best.bound);
        // Leaving out the bits that are settled leaves out the circuits that compute them.
        let open = Known::from_masks(seen.zeros() & bound.unknown(), seen.ones() & bound.unknown());
        term::scope(|| {
            let constant = |bits: Bits| Term::new(bits.width(), bits.unsigned());
            let member = |(index, input): (usize, &Known)| {
                Term::variable(index, input.width()) & constant(input.unknown()) | constant(input.min())
            };
            let members: Few<Term> = self.inputs.iter().enumerate().map(member).collect();
            let outcome = self.operation.apply_symbolic(&members, self.shape);
            let is_old = (outcome.value & constant(open.known())).equals(constant(open.ones()));
            Formula::of(if seen.is_empty() { outcome.defined } else { outcome.defined & !is_old })
        })
    }
}
