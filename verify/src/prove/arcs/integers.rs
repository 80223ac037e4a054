//! The part of a goal that linear arithmetic is to see.

use itertools::Itertools;
use soundbits_domain::Word;
use soundbits_kernel::Method;
use soundbits_kernel::term::{Id, Op, Prop, Term};

use crate::prove::goal::{Goal, Proof};
use crate::prove::lemmas::{in_limbs, instance};
use crate::prove::prover::{LINEAR_SHOT, Prover};
use crate::prove::view::{View, is_bitwise, is_nonlinear, literal};

/// Proves `goal`, which ends in this `fact`, whatever its masks, counts and products are.
pub fn prove(prover: &Prover, goal: Goal, fact: Prop) -> Proof {
    let view = goal.view();
    let bits = view.terms().iter().copied().filter(|&it| is_bitwise(it) || is_nonlinear(it));
    let mut goal = goal.hiding(bits.chain(view.counts()));
    let seen = goal.view().terms().iter().flat_map(|it| it.arguments()).unique().collect_vec();
    let mut cut = vec![fact];
    for (masked, word, length) in seen.into_iter().filter_map(low_bits) {
        let is_cut = masked.equals(if length < word.width() { word.trunc(length).zext(word.width()) } else { word });
        cut.push(is_cut);
        goal.facts.push(instance(prover, "low-bits", is_cut, &[word], Method::BitBlast)?);
    }
    let goal = match View::new(cut, &goal.opaque).terms().iter().copied().find(is_half) {
        Some(half) => in_limbs(prover, goal, 2 * half.node().width)?,
        None => goal.clone().hiding(goal.view().terms().iter().copied().filter(is_half)),
    };
    prover.step_within(&goal, Method::Integers, prover.budget / LINEAR_SHOT).map_err(|failure| goal.judge(failure))
}

/// The term, a word and a length, if it is so many low bits of that word.
fn low_bits(term: Id) -> Option<(Term, Term, u32)> {
    let [word, mask] = term.arguments().collect_array().filter(|_| term.node().op == Op::And && is_bitwise(term))?;
    let length = literal(mask).filter(|mask| (mask + 1).is_power_of_two())?.count_ones();
    (length > 0).then_some((Term(term), Term(word), length))
}

fn is_half(piece: &Id) -> bool {
    piece.node().op == Op::Extract && piece.arguments().all(|word| word.node().width == 2 * piece.node().width)
}
