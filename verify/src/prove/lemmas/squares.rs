//! The low bits of a square.

use soundbits_domain::{Boolean, Word};

use super::lemma::{Lemma, MUL, by_algebra, by_bit_blasting, fact, named};
use super::low_bits::{multiples, stride};
use super::multiple::is_multiple;
use crate::prove::goal::{Goal, Proof};
use crate::prove::prover::Prover;
use soundbits_kernel::Method;
use soundbits_kernel::term::{Prop, Term};

pub const LEMMAS: &[Lemma] = &[
    Lemma { name: "squares-agree", triggers: &[MUL, square_stride], statement: agree, proof: from_difference },
    Lemma {
        name: "square-last-digits",
        triggers: &[MUL, |x, p| x & p.lowest_one()],
        statement: last_digits,
        proof: by_bit_blasting,
    },
];

/// The power of two that divides `(x - v)(x + v)`, if `x - v` has the trailing zeros of `p`.
fn square_stride(p: Term, v: Term) -> Term {
    stride(p, v << 1 | p)
}

fn agree(operands: &[Term]) -> Prop {
    let [x, y, p, v] = named(operands);
    (x.equals(y) & is_multiple(x ^ v, p)).implies(is_multiple((x * y) ^ (v * v), square_stride(p, v)))
}

fn from_difference(prover: &Prover, goal: Goal, operands: &[Term]) -> Proof {
    let [x, y, p, v] = named(operands);
    let difference = |operands: &[Term]| {
        let [x, y, v] = named(operands);
        x.equals(y).implies((x * y).equals(v * v + (x - v) * (x + v)))
    };
    let facts = [
        fact(prover, "difference-of-squares", &[x, y, v], difference, by_algebra)?,
        multiples(prover, [x - v, x + v, p, v << 1 | p])?,
    ];
    prover.by(Method::BitBlast, &goal.given(facts).hiding_products())
}

/// Above twice the trailing zeros of `p`, a square ends in `001` or in `00`.
fn last_digits(operands: &[Term]) -> Prop {
    let [x, y, _, p] = named(operands);
    let (square, place) = (x * y, stride(p, p));
    let digits =
        (x & p.lowest_one()).is_zero().select(is_multiple(square, place << 2), is_multiple(square ^ place, place << 3));
    (x.equals(y) & is_multiple(x, p)).implies(digits)
}
