//! Facts that tie a product or a quotient to another one, in the forms that people test and compute them in.

use soundbits_domain::{Boolean, Word};
use soundbits_kernel::term::{Prop, Term};

use super::lemma::{Lemma, MUL, by_integers, fact, named};
use super::order::{COMMUTES, PRODUCTS_GROW, QUOTIENTS_GROW};
use super::signs::for_each_sign;
use crate::prove::goal::{Goal, Proof};
use crate::prove::prover::Prover;
use crate::prove::view::conjuncts;
use soundbits_kernel::Method;

pub const LEMMAS: &[Lemma] = &[
    Lemma { triggers: &[MUL, Term::mul_high], ..PRODUCTS_GROW },
    Lemma { triggers: &[Term::mul_high, MUL], ..PRODUCTS_GROW },
    Lemma { triggers: &[Term::urem, Term::udiv], ..QUOTIENTS_GROW },
    Lemma { triggers: &[Term::udiv, Term::urem], ..QUOTIENTS_GROW },
    SAME_QUOTIENT,
    Lemma { triggers: &[Term::urem, Term::udiv], ..SAME_QUOTIENT },
    FITS_BY_DIVISION,
    Lemma { triggers: &[Term::mul_high, Term::udiv], ..FITS_BY_DIVISION },
    Lemma { name: "one-more-time", triggers: &[MUL, MUL], statement: one_more_time, proof: by_substitution },
    QUOTIENT_IS_UNIQUE,
    Lemma { triggers: &[Term::urem, MUL], ..QUOTIENT_IS_UNIQUE },
    Lemma { name: "divided-back", triggers: &[MUL, Term::udiv], statement: divided_back, proof: by_integers },
    Lemma { name: "half-a-factor", triggers: &[|x, y| (x >> 1) * y], statement: half_a_factor, proof: by_integers },
];

/// These bring in a product that the goal lacks, so they are the last resort.
pub const LAST_RESORT: &[Lemma] = &[SIGNED_PRODUCT, COMMUTES, Lemma { triggers: &[Term::mul_high], ..SIGNED_PRODUCT }];

const SAME_QUOTIENT: Lemma =
    Lemma { name: "same-quotient", triggers: &[Term::urem, Term::urem], statement: same_quotient, proof: by_integers };
const FITS_BY_DIVISION: Lemma =
    Lemma { name: "fits-by-division", triggers: &[MUL, Term::udiv], statement: fits_by_division, proof: by_integers };
const QUOTIENT_IS_UNIQUE: Lemma =
    Lemma { name: "a-multiple-below", triggers: &[Term::udiv, MUL], statement: multiple_below, proof: by_integers };
pub const SIGNED_PRODUCT: Lemma =
    Lemma { name: "signed-product", triggers: &[MUL], statement: signed_product, proof: by_negating };

fn same_quotient(operands: &[Term]) -> Prop {
    let [x, y, u, v] = named(operands);
    let (ours, theirs) = (x.urem(y), u.urem(v));
    let keeps_order = x.ule(u).select(ours.ule(theirs), theirs.ule(ours));
    (y.equals(v) & x.udiv(y).equals(u.udiv(v))).implies((x - ours).equals(u - theirs) & keeps_order)
}

/// `x * y` is at most `limit` if one factor is at most `limit / v`, and the other at most `v`. It is more if they are.
fn fits_by_division(operands: &[Term]) -> Prop {
    let [x, y, limit, v] = named(operands);
    let fits = x.mul_high(y).is_zero() & (x * y).ule(limit);
    let is_small = |x: Term, y: Term| x.ule(limit.udiv(v)) & y.ule(v) & !v.is_zero();
    let is_large = |x: Term, y: Term| limit.udiv(v).ult(x) & v.ule(y);
    (is_small(x, y) | is_small(y, x)).implies(fits) & (is_large(x, y) | is_large(y, x)).implies(!fits)
}

/// An optimiser writes `x * y + x` as one product.
fn one_more_time(operands: &[Term]) -> Prop {
    let [x, y, u, v] = named(operands);
    let is_next = |x: Term, y: Term, u: Term, v: Term| x.equals(u) & y.equals(v + v.one());
    is_next(x, y, u, v).implies((x * y).equals(u * v + x)) & is_next(y, x, v, u).implies((x * y).equals(u * v + y))
}

fn by_substitution(prover: &Prover, mut goal: Goal, operands: &[Term]) -> Proof {
    let parts = conjuncts(goal.statement.0);
    for &part in &parts {
        goal.facts.push(prover.by(Method::Algebra, &Goal::new(&goal.name, Prop(part)))?.at(operands.iter().copied()));
    }
    prover.by(Method::BitBlast, &goal.hiding(parts))
}

/// The quotient is the greatest factor whose multiple of the divisor is at most the dividend.
fn multiple_below(operands: &[Term]) -> Prop {
    let [x, y, factor, v] = named(operands);
    let (multiple, quotient) = (factor * v, x.udiv(y));
    let is_below = y.equals(v) & !y.is_zero() & factor.mul_high(v).is_zero() & multiple.ule(x);
    let is_last = quotient.equals(factor) & x.urem(y).equals(x - multiple);
    is_below.implies(factor.ule(quotient) & (x - multiple).ult(y).implies(is_last))
}

/// A product fits exactly if dividing its low half by one factor gives the other back.
fn divided_back(operands: &[Term]) -> Prop {
    let [x, y, product, factor] = named(operands);
    let is_divided = product.equals(x * y) & factor.equals(y) & !y.is_zero();
    is_divided.implies(!(product.udiv(factor).equals(x) ^ x.mul_high(y).is_zero()))
}

/// Code leaves out a factor's last bit, so that the product has a bit to spare for the test of overflow.
fn half_a_factor(operands: &[Term]) -> Prop {
    let [x, y] = named(operands);
    let whole = |x: Term| x.mul_high(y).concat(x * y);
    let last_row = x.bit(0).select(y, y.zero()).zext(2 * y.width());
    whole(x).equals(whole(x >> 1) + whole(x >> 1) + last_row)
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
