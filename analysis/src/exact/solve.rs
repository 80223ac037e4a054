//! Closes the gap between the values that an expression is seen to take and those that it is proved to stay within.

use std::cell::Cell;

use soundbits_domain::{Bits128, Word};
use soundbits_kernel::term::{self, Formula, Term};
use soundbits_verify::measure::best::Search;

use super::expression::{Choice, Expression};
use super::sample::Runs;
use super::summary::Summary;

/// The fruitless tries before the first query, and after each model.
const PATIENCE: u32 = 400;
/// The queries that may ask about everything at once.
const WHOLE_QUERIES: u32 = 3;
/// For one expression. It is enough to find every bit, and each end by halving.
const MAX_QUERIES: u32 = 600;

/// The best summary holds `seen`, and is within `bound`.
#[derive(Clone, Copy)]
pub struct Bracket {
    pub seen: Summary,
    pub bound: Summary,
}

/// Finds the best summary of the root's values, with this many resource `units` for each query. It also gives
/// the number of queries.
pub fn solve(expression: &Expression, units: u32) -> (Bracket, u32) {
    let mut search = RootSearch::new(expression, units);
    search.explore();
    search.close_in(WHOLE_QUERIES, units);
    // The bits are worth most and are often easiest, so the ends do not get to hold them up.
    search.narrow(|seen, bound, _| Summary { reaches: bound.reaches, ..seen });
    search.narrow(|seen, bound, round| {
        // Models may creep towards an end, so every other query asks for half the way.
        let halfway = |index: usize| seen.reaches[index] + ((bound.reaches[index] - seen.reaches[index]) >> 1);
        Summary { reaches: if round % 2 == 0 { seen.reaches } else { std::array::from_fn(halfway) }, ..bound }
    });
    (Bracket { seen: search.runs.seen, bound: search.bound }, search.queries.get())
}

/// Whether every value of the root is shown to be in `claim`, and the number of queries that it took.
pub fn implies(expression: &Expression, claim: Summary, units: u32) -> (bool, u32) {
    let mut search = RootSearch::new(expression, units);
    search.runs.explore(search.bound, PATIENCE, |seen| !claim.covers(seen));
    (claim.covers(search.runs.seen) && search.ask(claim, units) == Some(true), search.queries.get())
}

struct RootSearch<'a> {
    expression: &'a Expression,
    runs: Runs<'a>,
    bound: Summary,
    units: u32,
    queries: Cell<u32>,
}

impl<'a> RootSearch<'a> {
    fn new(expression: &'a Expression, units: u32) -> Self {
        let bound = Summary::of(expression.fact_of(expression.root()));
        Self { expression, runs: Runs::new(expression), bound, units, queries: Cell::new(0) }
    }

    fn explore(&mut self) {
        let bound = self.bound;
        self.runs.explore(bound, PATIENCE, |seen| seen.covers(bound));
    }

    /// Tries the claims that `next` makes from what is seen, the bound and the round, while they say something new.
    fn narrow(&mut self, next: impl Fn(Summary, Summary, u32) -> Summary) {
        for round in 0.. {
            let seen = self.runs.seen;
            let claim = if seen.is_empty() { seen } else { next(seen, self.bound, round) };
            if claim.covers(self.bound) || self.queries.get() == MAX_QUERIES || self.ask(claim, self.units).is_none() {
                return;
            }
        }
    }
}

impl Search for RootSearch<'_> {
    /// One that is within the bound.
    type Claim = Summary;

    fn next_claim(&self) -> Option<Summary> {
        Some(self.runs.seen).filter(|seen| !seen.covers(self.bound))
    }

    fn replay(&mut self, _: usize, value: &dyn Fn(usize) -> u128, _: &Summary) -> bool {
        let is_new =
            self.runs.replay(choices(self.expression, |number, width| Bits128::from_u128(width, value(number))));
        self.explore();
        is_new
    }

    fn accept(&mut self, claim: Summary) {
        self.bound = claim;
    }

    fn escape(&self, _: usize, claim: &Summary) -> Formula {
        self.queries.update(|count| count + 1);
        let (expression, bound) = (self.expression, self.bound);
        term::scope(|| {
            let mut run = Vec::new();
            expression.evaluate(&choices(expression, Term::variable), &mut run);
            Formula::of(expression.admits(&run) & !claim.keeps(bound, run[expression.root()].value))
        })
    }
}

/// Each node's choice, from `variable(number, width)`.
fn choices<W: Word>(expression: &Expression, variable: impl Fn(usize, u32) -> W) -> Vec<Choice<W>> {
    let choice = |at: usize, width| Choice { word: variable(2 * at, width), is_poison: variable(2 * at + 1, 1).bit(0) };
    expression.nodes.iter().enumerate().map(|(at, node)| choice(at, node.width)).collect()
}
