//! Proves a loop that joins the shifts by each amount, a round at a time.
//!
//! The invariant is "once a member, always a member": after the round for the real amount, some pair of words contains
//! the real result. Which pair, and in which direction the loop runs, is guessed from concrete runs.

use itertools::Itertools;
use rustc_hash::FxHashSet;
use soundbits_domain::{Boolean, Domain, KnownBitsDomain, Word};
use soundbits_kernel::Method;
use soundbits_kernel::term::{Prop, Term};
use soundbits_transfer::Amounts;

use super::runs::{Pair, Runs, candidates, computed, guessed};
use crate::prove::claim::Claim;
use crate::prove::goal::{Goal, Proof};
use crate::prove::prover::Prover;
use crate::rule::program::Terms;

/// Gives `None` unless the claim is about a shift that has such a loop.
pub fn prove(prover: &Prover, claim: &Claim, terms: &Terms, goal: &Goal) -> Option<Proof> {
    (claim.domains == [KnownBitsDomain::NAME; 3] && claim.operation?.amounts()? == Amounts::BelowWidth).then_some(())?;
    let (width, value) = (claim.input_width, claim.obligation.outcome.value);
    let (amount, used) = (Term::variable(5, width), FxHashSet::from_iter(goal.view().terms().iter().copied()));
    let mut runs = Runs::new(width, terms.choices.len(), true);
    let invariants = terms.loops.iter().cartesian_product([false, true]).find_map(|(cuts, is_descending)| {
        let cuts = cuts.iter().skip(1).map(|words| candidates(words, width, &used)).collect_vec();
        // An optimiser may have joined several rounds.
        let stride = u64::from(width).checked_div(cuts.len() as u64).filter(|&stride| stride > 0)?;
        let is_done = |rounds: u64| {
            let place = if is_descending { amount.constant(u64::from(width) - 1) - amount } else { amount };
            Term::from_bool(place.ule(amount.constant(rounds * stride - 1)))
        };
        let guards = (1..=cuts.len() as u64).map(is_done).collect_vec();
        let defined = Term::from_bool(claim.obligation.outcome.defined);
        runs.add(cuts.iter().flatten().map(|&(word, _)| word).chain(guards.iter().copied()).chain([value, defined]));
        let invariant = |(words, guard): (&Vec<_>, Term)| {
            let is_excused = |run: usize| runs.values[&guard][run] & runs.values[&defined][run] == 0;
            let holder = runs.pairs(words).into_iter().find(|(_, masks)| runs.misses(masks, value).all(is_excused))?;
            Some((guard.bit(0), holder.0))
        };
        cuts.iter().zip(guards).map(invariant).collect::<Option<Vec<_>>>()
    })?;
    Some(by_rounds(prover, claim, goal, &invariants))
}

/// Each invariant follows from the one before, with that one's words hidden, and the goal from the last.
fn by_rounds(prover: &Prover, claim: &Claim, goal: &Goal, invariants: &[(Prop, Pair)]) -> Proof {
    let (hypothesis, value) = (claim.obligation.hypothesis, claim.obligation.outcome.value);
    let (mut fact, mut hidden) = (None, Vec::new());
    for &(is_done, pair) in invariants {
        let round = Goal::new("a round of the loop", (hypothesis & is_done).implies(pair.holds(value)));
        fact = Some(guessed(goal, prover.by(Method::BitBlast, &round.given(fact).hiding(hidden)))?);
        hidden = computed(pair.wholes).collect();
    }
    prover.by(Method::BitBlast, &goal.clone().given(fact).hiding(hidden))
}
