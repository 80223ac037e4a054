//! A loop that joins the shifts by each amount.
//!
//! The invariant is "once a member, always a member": a pair contains the real result if the loop has passed the real
//! amount. How far it has come is a literal, or else one of the amounts that it shifts by.

use std::cmp::Reverse;

use itertools::Itertools;
use soundbits_domain::{Boolean, Word};
use soundbits_kernel::Fact;
use soundbits_kernel::term::{Prop, Term};
use soundbits_transfer::Amounts;
use soundbits_transfer::meaning::funnel::modulo_width;

use super::invariant::{Invariant, Loop};
use super::is_a_loop;
use super::runs::{Column, Pair, Runs};
use crate::prove::claim::Claim;
use crate::prove::goal::Stuck;
use crate::prove::prover::Prover;

const OWN_AMOUNTS: usize = 5;

struct Joins(Vec<Invariant>);

impl Loop for Joins {
    fn invariants(&self) -> &[Invariant] {
        &self.0
    }

    fn links(&self, _: &Prover, _: &[usize], _: Option<usize>) -> Result<Vec<Fact>, Stuck> {
        Ok(Vec::new())
    }
}

pub fn guess(runs: &Runs, claim: &Claim, amounts: Amounts) -> Option<Box<dyn Loop>> {
    let (outcome, input, width) = (claim.obligation.outcome, runs.operands()[1][2], runs.width);
    let amount = if amounts == Amounts::Any { modulo_width(input) } else { input };
    let [real, results, defined] = &runs.values(&[amount, outcome.value, Term::from_bool(outcome.defined)])[..] else {
        return None;
    };
    let literal = |limit| Column { word: amount.wide_constant(limit), whole: amount, values: vec![limit; real.len()] };
    let (literals, shifts) = ((0..width.into()).map(literal).collect_vec(), runs.amounts());
    let counted = Vec::from_iter((0..real.len()).filter(|&run| defined[run] == 1));
    [false, true].into_iter().find_map(|is_descending| {
        let is_passed = |run: usize, limit: &Column| {
            if is_descending { real[run] >= limit.values[run] } else { real[run] <= limit.values[run] }
        };
        let first = if is_descending { u128::from(width) - 1 } else { 0 };
        let starts = counted.iter().copied().filter(|&run| real[run] == first).collect_vec();
        let invariant = |pair: Pair| {
            starts.iter().all(|&run| pair.has(run, results[run])).then_some(())?;
            let words = pair.words();
            let misses = counted.iter().copied().filter(|&run| !pair.has(run, results[run])).collect_vec();
            // The last amounts that were computed before it. Some of them only make masks.
            let own = shifts.iter().rev().filter(|it| words.iter().any(|&word| it.word.0 < word)).take(OWN_AMOUNTS);
            // Late rounds know so little that a literal would fit by chance.
            let is_past_all = shifts.last().is_none_or(|last| words.iter().any(|&word| last.word.0 < word));
            let limits = own
                .chain(literals.iter().filter(|_| is_past_all))
                .filter(|limit| !misses.iter().any(|&run| is_passed(run, limit)));
            let covered = |limit| counted.iter().copied().filter(move |&run| is_passed(run, limit));
            // Where a limit of its own explains as much as a literal, it is the one that the next round builds on.
            let limit = limits.min_by_key(|limit| Reverse(covered(limit).count()))?;
            let (stage, precision) = (covered(limit).count() as u32, pair.precision(covered(limit))?);
            let holds = has_passed(amount, limit.word, is_descending).implies(pair.holds(outcome.value));
            Some(Invariant {
                words,
                holds,
                ghosts: Vec::new(),
                stage,
                is_final: stage as usize == counted.len(),
                precision,
            })
        };
        let invariants = runs.pairs().filter_map(invariant).collect_vec();
        is_a_loop(invariants.iter().map(|it| it.stage), width).then(|| Box::new(Joins(invariants)) as _)
    })
}

pub fn has_passed(amount: Term, limit: Term, is_descending: bool) -> Prop {
    let [amount, limit] = [amount, limit].map(|word| word.zext(amount.width().max(limit.width())));
    if is_descending { limit.ule(amount) } else { amount.ule(limit) }
}
