//! Settles the comparisons that code makes on its way to an answer, each over the integers. A circuit is slow to see
//! that an order is transitive, and far slower to see it ten times in one query.

use soundbits_kernel::term::{Id, Op, Prop};
use soundbits_kernel::{Fact, Method};

use super::goal::{Goal, as_it_stands};
use super::prover::{LONG_SHOT, Prover};
use super::view::{COUNT_WIDTH, View, is_bitwise};
use super::witnesses::Runs;

/// The comparisons in the `goal`'s conclusion that its premise decides. `within` gives the goal for one of them.
pub fn settled(prover: &Prover, goal: &Goal, runs: &Runs, within: impl Fn(Prop) -> Goal) -> Vec<Fact> {
    let is_wide = |test: &Id| test.arguments().all(|word| word.node().width > COUNT_WIDTH);
    let view = View::new([goal.sides().1], &goal.opaque);
    let tests = view.with_ops(&[Op::Ult, Op::Slt]).filter(is_wide).map(Prop);
    let tests = tests.filter(|&test| View::new([test], &goal.opaque).is_about_sizes());
    let guesses = Vec::from_iter(tests.flat_map(|test| [test, !test]).map(within));
    let broken = runs.counts(&Vec::from_iter(guesses.iter().map(|guess| !guess.statement)));
    let prove = |(guess, _): (Goal, usize)| {
        let view = guess.view();
        let on_sizes = guess.hiding(view.terms().iter().copied().filter(|&it| is_bitwise(it)).chain(view.counts()));
        prover.step_within(&on_sizes.hiding_products(), Method::Integers, prover.budget / LONG_SHOT).ok()
    };
    guesses.into_iter().zip(broken).filter(|guess| guess.1 == 0).filter_map(prove).map(|it| as_it_stands(&it)).collect()
}
