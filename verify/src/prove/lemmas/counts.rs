//! Setting more bits raises the count of ones, and the counts of disjoint words add up.

use soundbits_domain::{Boolean, Word};

use super::lemma::{fact, named};
use crate::prove::goal::{Goal, Proof, Stuck, or_else};
use crate::prove::prover::Prover;
use crate::prove::refine::with_lemmas;
use itertools::Itertools;
use rustc_hash::FxHashSet;
use soundbits_kernel::term::{Id, Op, Prop, Term};
use soundbits_kernel::{Fact, Method};

/// Up to here a solver follows a count by itself.
const SHORT: u32 = 8;

/// With more counts than this, there are too many unions.
const MOST_ADDED: usize = 4;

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
    let has_products = view.nonlinear().next().is_some();
    let from = |words: Vec<Term>, mut facts: Vec<Fact>| {
        for pair in words.iter().copied().permutations(2) {
            facts.push(by_halves(prover, "count-grows", named(&pair), grows, |pair| pair.into())?);
        }
        let goal = goal.clone().given(facts).hiding(words.into_iter().filter_map(sum_of_halves));
        if has_products { with_lemmas(prover, goal) } else { prover.by(Method::BitBlast, &goal) }
    };
    let with_unions = || {
        let pairs = counted.iter().copied().array_combinations().collect_vec();
        let sums = pairs.iter().map(|&pair| by_halves(prover, "counts-add", pair, add, |[x, y]| vec![x, y, x | y]));
        from(counted.iter().copied().chain(pairs.iter().map(|&[x, y]| x | y)).collect(), sums.try_collect()?)
    };
    let alone = || from(counted.clone(), Vec::new());
    (counted.len() > 1).then(|| match counted.len() <= MOST_ADDED {
        true if has_products => with_unions(),
        true => or_else(alone(), with_unions),
        false => alone(),
    })
}

/// The narrow sum that a count of more than one bit extends.
fn sum_of_halves(x: Term) -> Option<Term> {
    (x.width() > 1).then(|| x.count_ones().0.arguments().next().map(Term)).flatten()
}

fn grows([fewer, more]: [Term; 2]) -> Prop {
    let [low, high] = [fewer, more].map(Term::count_ones);
    let grows = fewer.equals(more).select(low.equals(high), low.ult(high));
    (fewer & !more).is_zero().implies(grows & high.ule(high.constant(high.width().into())))
}

fn add([x, y]: [Term; 2]) -> Prop {
    let [x_ones, y_ones, both] = [x, y, x | y].map(Term::count_ones);
    let are_small = [x_ones, y_ones, both].map(|count| count.ule(count.constant(x.width().into())));
    let is_full = both.equals(both.constant(x.width().into())).implies((!(x | y)).is_zero());
    Prop::all(are_small) & is_full & (x & y).is_zero().implies(both.equals(x_ones + y_ones))
}

/// A solver cannot follow a long count, so a `statement` about the `counted` words follows from that about their halves.
fn by_halves(
    prover: &Prover,
    name: &str,
    operands: [Term; 2],
    statement: fn([Term; 2]) -> Prop,
    counted: fn([Term; 2]) -> Vec<Term>,
) -> Result<Fact, Stuck> {
    fact(
        prover,
        name,
        &operands,
        |it| statement(named(it)),
        |prover, mut goal, operands| {
            let (operands, width) = (named(operands), operands[0].width());
            for (start, length) in
                [(0, width / 2), (width / 2, width - width / 2)].into_iter().filter(|_| width > SHORT)
            {
                let half = |x: Term| x.extract(start, length);
                goal.facts.push(by_halves(prover, name, operands.map(half), statement, counted)?);
                // The half of a union is the union of the halves, but not the same term.
                for (ours, theirs) in counted(operands).into_iter().map(half).zip(counted(operands.map(half))) {
                    goal.facts.extend(
                        (ours != theirs)
                            .then(|| by_halves(prover, "count-grows", [ours, theirs], grows, |it| it.into()))
                            .transpose()?,
                    );
                    goal = goal.hiding([ours, theirs].into_iter().filter_map(sum_of_halves));
                }
            }
            prover.by(Method::BitBlast, &goal)
        },
    )
}
