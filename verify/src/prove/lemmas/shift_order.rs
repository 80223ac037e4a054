//! Shifts are monotone in the word and in the amount. Each step is easy for the solver, and both at once are not.
//!
//! So `x >> y <= greatest >> least` goes by way of `greatest >> y`, and then no shift needs to be in view.

use itertools::Itertools;
use soundbits_domain::{Boolean, Word};
use soundbits_kernel::term::{Id, Op, Prop, Term};
use soundbits_kernel::{Method, Theorem};

use super::lemma::{by_bit_blasting, fact, named};
use crate::prove::goal::Goal;
use crate::prove::prover::Prover;
use crate::prove::view::{View, literal};

const SHIFTS: [Op; 3] = [Op::Shl, Op::LShr, Op::AShr];
/// More are a loop.
const MOST_SHIFTS: usize = 24;

fn shift(op: Op, word: Term, amount: Term) -> Term {
    match op {
        Op::Shl => word << amount,
        Op::LShr => word >> amount,
        _ => word.ashr(amount),
    }
}

/// Whether a left shift drops no one of `word`.
fn drops_zeros(word: Term, amount: Term) -> Prop {
    (word & !(word.all_ones() >> amount)).is_zero()
}

fn by_word(op: Op, [x, u, amount]: [Term; 3]) -> Prop {
    let [less, more] = [x, u].map(|word| shift(op, word, amount));
    match op {
        Op::Shl => (x.ule(u) & drops_zeros(x ^ u, amount)).implies(less.ule(more)),
        Op::LShr => x.ule(u).implies(less.ule(more)),
        _ => x.sle(u).implies(less.sle(more)),
    }
}

fn by_amount(op: Op, [x, less, more]: [Term; 3]) -> Prop {
    let [near, far] = [less, more].map(|amount| shift(op, x, amount));
    let (grows, shrinks) = match op {
        Op::Shl => (drops_zeros(x, more), drops_zeros(!x, more)),
        Op::LShr => (Prop::constant(false), Prop::constant(true)),
        _ => (x.is_negative(), !x.is_negative()),
    };
    less.ule(more).implies(grows.implies(near.ule(far)) & shrinks.implies(far.ule(near)))
        & less.equals(more).implies(near.equals(far))
}

/// What one shift says by itself: where its zeros are, and its sign.
fn alone(op: Op, [x, amount, _]: [Term; 3]) -> Prop {
    let shifted = shift(op, x, amount);
    match op {
        Op::Shl => {
            let sign = !(x & (x.sign_bit() >> amount)).is_zero();
            (shifted & !(x.all_ones() << amount)).is_zero() & !(shifted.is_negative() ^ sign)
        }
        Op::LShr => shifted.ule(x),
        _ => !(shifted.is_negative() ^ x.is_negative()),
    }
}

/// Proves a goal that puts `value`, which is made of a shift, between the like shifts of other words.
pub fn prove(prover: &Prover, goal: &Goal, value: Term) -> Option<Theorem> {
    let parts = |term: Id| term.arguments().map(Term).collect_tuple::<(_, _)>().expect("it is a shift");
    let is_variable = |term: &Id| term.arguments().all(|part| literal(part).is_none());
    let real = View::new([value.is_zero()], &[]).with_ops(&SHIFTS).filter(is_variable).exactly_one().ok()?;
    let (op, (x, y), view) = (real.node().op, parts(real), goal.view());
    // A mask is made by shifts too, and stays in view.
    let shifted = view.depending_on(|term| SHIFTS.contains(&term.node().op) && literal(parts(term).1.0).is_none());
    let is_own =
        |it: &Id| is_variable(it) && *it != real && it.node().width == x.width() && !shifted.contains(&parts(*it).0.0);
    let own = view.with_ops(&[op]).filter(is_own).collect_vec();
    (1..=MOST_SHIFTS).contains(&own.len()).then_some(())?;

    let lemma = |name, statement: fn(Op, [Term; 3]) -> Prop, operands: [Term; 3]| {
        fact(prover, name, &operands, |operands| statement(op, named(operands)), by_bit_blasting).ok()
    };
    let (mut facts, mut hidden) = (vec![lemma("a-shift", alone, [x, y, y])?], vec![real]);
    for (u, amount) in own.into_iter().map(parts) {
        for [less, more] in [[x, u], [u, x]] {
            facts.push(lemma("shifts-grow-with-the-word", by_word, [less, more, y])?);
        }
        for [less, more] in [[y, amount], [amount, y]] {
            facts.push(lemma("shifts-follow-the-amount", by_amount, [u, less, more])?);
        }
        for amount in [amount, y] {
            facts.push(lemma("a-shift", alone, [u, amount, amount])?);
            hidden.push(shift(op, u, amount).0);
        }
    }
    prover.by(Method::BitBlast, &goal.clone().given(facts).hiding(hidden)).ok()
}
