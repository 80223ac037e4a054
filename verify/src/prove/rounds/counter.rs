//! A loop that counts up from the least amount, and joins the shifts by each count.
//!
//! A pair contains the real result once the count has passed the real amount. The count is hidden with the pair, so every
//! round is the same query.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use soundbits_domain::{Boolean, Word};
use soundbits_kernel::term::{Id, Op, Term};
use soundbits_kernel::{Fact, Method};

use super::amounts::has_passed;
use super::cuts::{Words, merges};
use super::invariant::{Invariant, Loop};
use super::is_a_loop;
use super::runs::{Pair, Runs};
use crate::prove::claim::Claim;
use crate::prove::goal::{Goal, Stuck, as_it_stands};
use crate::prove::prover::Prover;
use crate::prove::view::{View, literal};

struct Counted {
    invariants: Vec<Invariant>,
    width: u32,
}

impl Loop for Counted {
    fn invariants(&self) -> &[Invariant] {
        &self.invariants
    }

    /// A round's count tells it apart, and what it carries on is its most precise pair.
    fn cuts(&self, _: &Words, _: &[Id]) -> FxHashMap<Id, usize> {
        let all = &self.invariants;
        let newest = |at: usize| all[at].words.iter().max().copied();
        let rounds = all.iter().positions(|it| !it.is_final).into_grouping_map_by(|&at| all[at].stage);
        let best = rounds.max_by_key(|_, &at| (all[at].precision, newest(at))).into_values();
        best.filter_map(|at| Some((newest(at)?, at))).chain(merges(all)).collect()
    }

    /// The last rounds have passed every amount, which a hidden count does not show.
    fn links(&self, prover: &Prover, premises: &[usize], _: Option<usize>) -> Result<Vec<Fact>, Stuck> {
        let late = premises.iter().map(|&at| &self.invariants[at]).filter(|it| it.stage + 2 >= self.width);
        let least = |(count, stage): (Term, u32)| {
            let goal = Goal::new("a late count", count.constant(stage.into()).ule(count));
            prover.by(Method::BitBlast, &goal).map(|theorem| as_it_stands(&theorem)).ok()
        };
        Ok(late.filter_map(|it| least((Term(*it.ghosts.first()?), it.stage))).collect())
    }
}

pub fn guess(runs: &Runs, claim: &Claim, view: &View) -> Option<Box<dyn Loop>> {
    let (outcome, amount, width) = (claim.obligation.outcome, runs.operands()[1][2], runs.width);
    let counts = longest_chain(view);
    is_a_loop(0..counts.len() as u32, width).then_some(())?;
    let mut rounds = FxHashMap::from_iter(counts.iter().map(|count| count.0).zip(0..));
    for &term in view.terms() {
        let latest = term.arguments().chain([term]).filter_map(|part| rounds.get(&part).copied()).max();
        rounds.extend(latest.map(|round: usize| (term, round)));
    }
    let values = runs.values(&[&[amount, outcome.value, Term::from_bool(outcome.defined)], &counts[..]].concat());
    let [real, results, defined, limits @ ..] = &values[..] else { return None };
    let invariant = |pair: Pair| {
        let words = pair.words();
        let round = *words.iter().map(|word| rounds.get(word)).all_equal_value().ok()??;
        let (stage, holds) = (round as u32 + 1, pair.holds(outcome.value));
        let is_final = stage + 1 >= width;
        let covered = (0..real.len()).filter(|&run| defined[run] == 1 && (is_final || real[run] <= limits[round][run]));
        covered.clone().all(|run| pair.has(run, results[run])).then_some(())?;
        let (holds, ghosts) = match is_final {
            true => (holds, Vec::new()),
            false => (has_passed(amount, counts[round], false).implies(holds), vec![counts[round].0]),
        };
        Some(Invariant { words, holds, ghosts, stage, is_final, precision: pair.precision(covered)? })
    };
    let invariants = runs.pairs().filter_map(invariant).collect_vec();
    is_a_loop(invariants.iter().map(|it| it.stage), width).then(|| Box::new(Counted { invariants, width }) as _)
}

/// Terms that are each one more than the last. What they start from is left out, since code outside the loop uses it too.
fn longest_chain(view: &View) -> Vec<Term> {
    let before = |term: Id| {
        let (earlier, step) = term.arguments().collect_tuple()?;
        (term.node().op == Op::Add && literal(step) == Some(1)).then_some(earlier)
    };
    let chain = |&last: &Id| std::iter::successors(Some(last), |&it| before(it)).collect_vec();
    let longest = view.terms().iter().map(chain).max_by_key(Vec::len).unwrap_or_default();
    longest.into_iter().rev().skip(1).map(Term).collect()
}
