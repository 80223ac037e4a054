//! Facts that tie a product or a quotient to another one, in the forms that people test and compute them in.

use soundbits_domain::{Boolean, Word};
use soundbits_kernel::term::{Prop, Term};

use super::lemma::{Lemma, MUL, by_integers, fact, named};
use super::order::{COMMUTES, PRODUCTS_GROW, QUOTIENTS_GROW};
use super::signs::for_each_sign;
use crate::prove::goal::{Goal, Proof};
use crate::prove::prover::Prover;

pub const LEMMAS: &[Lemma] = &[
    Lemma { triggers: &[MUL, Term::mul_high], ..PRODUCTS_GROW },
    Lemma { triggers: &[Term::mul_high, MUL], ..PRODUCTS_GROW },
    Lemma { triggers: &[Term::urem, Term::udiv], ..QUOTIENTS_GROW },
    Lemma { triggers: &[Term::udiv, Term::urem], ..QUOTIENTS_GROW },
    SAME_QUOTIENT,
    Lemma { triggers: &[Term::urem, Term::udiv], ..SAME_QUOTIENT },
    Lemma { name: "fits-by-division", triggers: &[MUL, Term::udiv], statement: fits_by_division, proof: by_integers },
];

/// These bring in a product that the goal lacks, so they are the last resort.
pub const OF_MAGNITUDES: &[Lemma] = &[SIGNED_PRODUCT, Lemma { triggers: &[Term::mul_high], ..SIGNED_PRODUCT }];

const SAME_QUOTIENT: Lemma =
    Lemma { name: "same-quotient", triggers: &[Term::urem, Term::urem], statement: same_quotient, proof: by_integers };
const SIGNED_PRODUCT: Lemma =
    Lemma { name: "signed-product", triggers: &[MUL], statement: signed_product, proof: by_negating };

fn same_quotient(operands: &[Term]) -> Prop {
    let [x, y, u, v] = named(operands);
    let (ours, theirs) = (x.urem(y), u.urem(v));
    let keeps_order = x.ule(u).select(ours.ule(theirs), theirs.ule(ours));
    (y.equals(v) & x.udiv(y).equals(u.udiv(v))).implies((x - ours).equals(u - theirs) & keeps_order)
}

/// `x * y` is at most `limit` if one factor is at most `limit / v`, and the other at most `v`.
fn fits_by_division(operands: &[Term]) -> Prop {
    let [x, y, limit, v] = named(operands);
    let fits = x.mul_high(y).is_zero() & (x * y).ule(limit);
    let is_small = |x: Term, y: Term| x.ule(limit.udiv(v)) & y.ule(v) & !v.is_zero();
    (is_small(x, y) | is_small(y, x)).implies(fits)
}

/// The signed double-width product is that of the magnitudes, negated where the signs differ.
fn signed_product(operands: &[Term]) -> Prop {
    let [x, y] = named(operands);
    let magnitude = x.abs().mul_high(y.abs()).concat(x.abs() * y.abs());
    let signed = (x.is_negative() ^ y.is_negative()).select(-magnitude, magnitude);
    x.mul_high_signed(y).concat(x * y).equals(signed)
}

/// Takes the magnitude of one factor, and then of the other.
fn by_negating(prover: &Prover, goal: Goal, operands: &[Term]) -> Proof {
    let of_magnitude = |operands: &[Term]| {
        let [x, y] = named(operands);
        let (low, high) = (x * y, x.mul_high(y));
        let borrow = low.is_zero().select(x.zero(), x.one());
        let [low, high] =
            [(-low, low), (y - high - borrow, high)].map(|(negated, same)| x.is_negative().select(negated, same));
        (x.abs() * y).equals(low) & x.abs().mul_high(y).equals(high)
    };
    let [x, y] = named(operands);
    let facts = [
        fact(prover, "magnitude-of-a-factor", &[x, y], of_magnitude, by_integers)?,
        COMMUTES.at(prover, &[x.abs(), y])?,
        fact(prover, "magnitude-of-a-factor", &[y, x.abs()], of_magnitude, by_integers)?,
        COMMUTES.at(prover, &[x.abs(), y.abs()])?,
    ];
    for_each_sign(prover, goal.given(facts).hiding_products(), operands)
}
