//! Closes the gap between the values that an expression is seen to take and those that it is proved to stay within.

use soundbits_domain::{Bits, Word};
use soundbits_verify::kernel::{Answer, Method, Query};
use soundbits_verify::term::{self, Formula, Term};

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
    let mut search = Search::new(expression, units);
    search.explore();
    let mut is_answered = true;
    while is_answered && search.queries < WHOLE_QUERIES && !search.is_settled() {
        is_answered = search.ask(search.runs.seen).is_some();
    }
    // The bits are worth most and are often easiest, so the ends do not get to hold them up.
    search.narrow(|seen, bound, _| Summary { reaches: bound.reaches, ..seen });
    search.narrow(|seen, bound, round| {
        // Models may creep towards an end, so every other query asks for half the way.
        let halfway = |index: usize| seen.reaches[index] + ((bound.reaches[index] - seen.reaches[index]) >> 1);
        Summary { reaches: if round % 2 == 0 { seen.reaches } else { std::array::from_fn(halfway) }, ..bound }
    });
    (Bracket { seen: search.runs.seen, bound: search.bound }, search.queries)
}

/// Whether every value of the root is shown to be in `claim`, and the number of queries that it took.
pub fn implies(expression: &Expression, claim: Summary, units: u32) -> (bool, u32) {
    let mut search = Search::new(expression, units);
    search.runs.explore(search.bound, PATIENCE, |seen| !claim.covers(seen));
    (claim.covers(search.runs.seen) && search.ask(claim) == Some(true), search.queries)
}

struct Search<'a> {
    expression: &'a Expression,
    runs: Runs<'a>,
    bound: Summary,
    units: u32,
    queries: u32,
}

impl<'a> Search<'a> {
    fn new(expression: &'a Expression, units: u32) -> Self {
        let bound = Summary::of(expression.fact_of(expression.root()));
        Self { expression, runs: Runs::new(expression), bound, units, queries: 0 }
    }

    fn is_settled(&self) -> bool {
        self.runs.seen.covers(self.bound)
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
            if claim.covers(self.bound) || self.ask(claim).is_none() {
                return;
            }
        }
    }

    /// Whether the root stays within `claim`, which is within the bound. `None` if the budget does not tell.
    fn ask(&mut self, claim: Summary) -> Option<bool> {
        if self.units == 0 || self.queries == MAX_QUERIES {
            return None;
        }
        self.queries += 1;
        match Query::new(&self.escape_from(claim), Method::BitBlast).solve(self.units) {
            Answer::Unsat => {
                self.bound = claim;
                Some(true)
            }
            Answer::Sat(model) => {
                let value = |number: usize| model.get(number).map_or(0, |&value| value as u64);
                let choices = choices(self.expression, |number, width| Bits::new(width, value(number)));
                assert!(self.runs.replay(choices), "an expression differs natively and in Z3");
                self.explore();
                Some(false)
            }
            Answer::Unknown(_) => None,
        }
    }

    /// That some run has its root outside `claim`.
    fn escape_from(&self, claim: Summary) -> Formula {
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
