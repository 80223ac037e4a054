//! Code on bounds is often nothing but sums and comparisons. Then one query over the integers serves every width.

use itertools::Itertools;
use soundbits_domain::Word;
use soundbits_kernel::term::{BOOL, Id, Op, Prop, Term};
use soundbits_kernel::{Method, Theorem};

use super::goal::Goal;
use super::lemmas::instance;
use super::prover::Prover;
use super::view::{View, is_bitwise};

/// Up to this width, literals such as 3 cannot be told from those next to the sign bit.
const NARROW: u32 = 3;
/// The query gets this much less budget.
const SHOT: u32 = 4;

/// `None` unless the `goal` is linear arithmetic, but for logic on signs and on single bits, and is proved.
pub fn prove(prover: &Prover, goal: &Goal) -> Option<Theorem> {
    let lifted = goal.view().terms().iter().filter_map(|&term| Some((term, lifted(term)?))).collect_vec();
    let hidden = lifted.iter().map(|it| it.0).collect_vec();
    let rest = View::new(lifted.iter().map(|it| it.1.0).chain([goal.statement]), &hidden);
    (rest.is_about_sizes() && rest.nonlinear().next().is_none() && rest.widest() > NARROW).then_some(())?;
    let mut goal = goal.clone().hiding(hidden);
    for (_, (statement, words)) in lifted {
        goal.facts.push(instance(prover, "logic-of-signs", statement, &words, Method::BitBlast).ok()?);
    }
    prover.step_within(&goal, Method::IntegersAtAnyWidth(rest.widest()), prover.budget / SHOT).ok()
}

/// What `term` is by the signs of some words, and those. A single bit is its own sign.
fn lifted(term: Id) -> Option<(Prop, Vec<Term>)> {
    let is_tested = |&word: &Id| term.node().op == Op::Slt && Term(word).is_negative().0 == term;
    let word = term.arguments().next().filter(is_tested).or((term.node().width == 1).then_some(term))?;
    let mut words = Vec::new();
    is_logic(word).then(|| (!(Term(word).is_negative() ^ sign(word, &mut words)), words))
}

fn is_logic(word: Id) -> bool {
    is_bitwise(word) && matches!(word.node().op, Op::And | Op::Or | Op::Xor)
}

/// Whether it is negative, from the signs of its parts, which join the `words`.
fn sign(word: Id, words: &mut Vec<Term>) -> Prop {
    match word.arguments().filter(|_| is_logic(word)).map(|part| sign(part, words).0).collect_array::<2>() {
        Some(signs) => Prop(Id::new(word.node().op, BOOL, 0, &signs)),
        None => {
            words.push(Term(word));
            Term(word).is_negative()
        }
    }
}
