//! Arithmetic on counts of bits. A SAT solver would try each combination of them, so they are put in order one pair at a
//! time, and then hidden.

use itertools::Itertools;
use rustc_hash::FxHashSet;
use soundbits_domain::{Boolean, Word};
use soundbits_kernel::term::{Id, Op, Prop, Term};
use soundbits_kernel::{Failure, Method, Theorem};

use super::implied::implied;
use crate::prove::goal::Goal;
use crate::prove::liveness::Liveness;
use crate::prove::prover::{LONG_SHOT, Prover};
use crate::prove::view::{COUNT_WIDTH, View, choices, is_nonlinear, literal};

/// With fewer counts there are few combinations, and with more there are too many pairs.
const COUNTS: std::ops::RangeInclusive<usize> = 3..=24;

/// Bit-blasts `goal`, with its counts hidden if that helps. The `sides` are the rule's premise and conclusion in it.
pub fn step(prover: &Prover, goal: &Goal, sides: (Prop, Prop)) -> Result<Theorem, Failure> {
    let counts = of_operands(goal);
    if !COUNTS.contains(&counts.len()) {
        return prover.step(goal, Method::BitBlast);
    }
    // A model is soon found, if there is one.
    prover.step_within(goal, Method::BitBlast, prover.budget / (2 * LONG_SHOT)).or_else(|failure| match failure {
        Failure::Unknown(_) => {
            in_order(prover, goal, sides, &counts).map_or_else(|| prover.step(goal, Method::BitBlast), Ok)
        }
        Failure::Model(_) => Err(failure),
    })
}

/// The counts that depend on no hidden term, if any counts are added up. The others are tied to the result's bits.
fn of_operands(goal: &Goal) -> Vec<Id> {
    let (view, hidden) = (goal.view(), FxHashSet::from_iter(goal.opaque.iter().copied()));
    let late = view.depending_on(|term| hidden.contains(&term) || is_nonlinear(term));
    let counts = view.counts();
    let counted = view.depending_on(|term| counts.contains(&term));
    let are_added = view.with_ops(&[Op::Add, Op::Sub]).any(|sum| sum.arguments().all(|part| counted.contains(&part)));
    counts.into_iter().filter(|count| are_added && !late.contains(count)).collect()
}

fn in_order(prover: &Prover, goal: &Goal, (premise, conclusion): (Prop, Prop), counts: &[Id]) -> Option<Theorem> {
    let liveness = Liveness::of(&[conclusion.0], &[]);
    let mut guesses = Vec::new();
    for (&less, &more) in counts.iter().cartesian_product(counts).filter(|(less, more)| less != more) {
        if less.node().width == more.node().width {
            let (is_less, are_used) =
                (Term(less).ule(Term(more)), Prop::all(liveness.turns(less).chain(liveness.turns(more))));
            guesses.extend([(is_less, Some([less, more])), (are_used.implies(is_less), None)]);
        }
    }
    // Code often tests for zero before it counts.
    let view = View::new([conclusion], &[&goal.opaque[..], counts].concat());
    let is_test = |test: &Id| test.arguments().any(|word| literal(word) == Some(0) && word.node().width > COUNT_WIDTH);
    let tests = view.with_ops(&[Op::Eq]).filter(is_test).map(Prop).collect_vec();
    for &count in counts {
        let (count, greatest) = (Term(count), Term(count).constant(choices(count).max().unwrap_or(0)));
        let when_zero = tests.iter().map(|&is_zero| !(is_zero ^ count.equals(greatest)));
        guesses.extend(when_zero.chain([count.ule(greatest)]).map(|guess| (guess, None)));
    }
    let order = implied(prover, premise, guesses, without_consequences)?;
    let abstracted = goal.clone().given([order]).hiding(counts.iter().copied());
    prover.step_within(&abstracted, Method::BitBlast, prover.budget / 4).ok()
}

/// Leaves out what follows by transitivity, and an order that is guessed under a condition as well as without.
fn without_consequences(guesses: &[(Prop, Option<[Id; 2]>)]) -> Vec<Prop> {
    let plain = FxHashSet::from_iter(guesses.iter().filter(|guess| guess.1.is_some()).map(|guess| guess.0.0));
    let mut pairs = Vec::from_iter(guesses.iter().filter_map(|guess| guess.1));
    let mut is_needed = |&(guess, pair): &(Prop, Option<[Id; 2]>)| {
        let Some([less, more]) = pair else { return !guess.0.arguments().any(|part| plain.contains(&part)) };
        let follows = pairs.iter().any(|&[first, middle]| first == less && pairs.contains(&[middle, more]));
        pairs.retain(|&other| !follows || other != [less, more]);
        !follows
    };
    guesses.iter().filter(|guess| is_needed(guess)).map(|guess| guess.0).collect()
}
