//! Setting more bits raises the count of ones.

use soundbits_domain::{Boolean, Word};

use super::lemma::{fact, named};
use crate::prove::goal::{Goal, Proof, Stuck};
use crate::prove::prover::Prover;
use itertools::Itertools;
use rustc_hash::FxHashSet;
use soundbits_kernel::term::{Id, Op, Term};
use soundbits_kernel::{Fact, Method};

/// Up to here a solver follows a count by itself.
const SHORT: u32 = 8;

/// Proves `goal` from the order of its widest counts alone, or gives `None` unless it has several.
pub fn prove(prover: &Prover, goal: &Goal) -> Option<Proof> {
    let view = goal.view();
    let pieces = view.with_ops(&[Op::Extract]).filter(|piece| piece.node().immediate == 0);
    let words = pieces.flat_map(Id::arguments).map(Term).filter(|word| word.width() > SHORT).unique();
    let has = FxHashSet::from_iter(view.terms());
    let is_counted = |&word: &Term| {
        has.contains(&word.trunc(word.width() / 2).0) && sum_of_halves(word).is_some_and(|sum| has.contains(&sum.0))
    };
    let counted = words.filter(is_counted).max_set_by_key(|word| word.width());
    (counted.len() > 1).then(|| {
        let pairs = counted.iter().copied().permutations(2);
        let facts = pairs.map(|pair| count_grows(prover, named(&pair))).collect::<Result<Vec<_>, _>>()?;
        prover.by(Method::BitBlast, &goal.clone().given(facts).hiding(counted.into_iter().filter_map(sum_of_halves)))
    })
}

/// The narrow sum that a count of more than one bit extends.
fn sum_of_halves(x: Term) -> Option<Term> {
    (x.width() > 1).then(|| x.count_ones().0.arguments().next().map(Term)).flatten()
}

/// A solver cannot follow a long count, so this follows from the same fact about each half.
fn count_grows(prover: &Prover, operands: [Term; 2]) -> Result<Fact, Stuck> {
    let statement = |operands: &[Term]| {
        let [fewer, more] = named(operands);
        let [low, high] = [fewer, more].map(Term::count_ones);
        let grows = fewer.equals(more).select(low.equals(high), low.ult(high));
        (fewer & !more).is_zero().implies(grows & high.ule(high.constant(high.width().into())))
    };
    fact(prover, "count-grows", &operands, statement, |prover, mut goal, operands| {
        let width = operands[0].width();
        for (start, length) in [(0, width / 2), (width / 2, width - width / 2)].into_iter().filter(|_| width > 1) {
            let halves = named(operands).map(|x| x.extract(start, length));
            goal = goal.given([count_grows(prover, halves)?]).hiding(halves.into_iter().filter_map(sum_of_halves));
        }
        prover.by(Method::BitBlast, &goal)
    })
}
