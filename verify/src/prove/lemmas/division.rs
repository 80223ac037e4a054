//! What a quotient and a remainder are.

use soundbits_domain::{Boolean, Word};

use super::lemma::{Lemma, by_integers, named};
use super::multiple::multiple;
use crate::prove::goal::{Goal, Proof};
use crate::prove::prover::Prover;
use soundbits_kernel::Method;
use soundbits_kernel::term::{Prop, Term};

pub const LEMMAS: &[Lemma] = &[
    Lemma {
        name: "signed-remainder-low-bits",
        triggers: &[Term::srem],
        statement: signed_low_bits,
        proof: from_unsigned,
    },
    REMAINDER_LOW_BITS,
    REMAINDER_IS_SMALL,
    Lemma {
        name: "signed-remainder-is-small",
        triggers: &[Term::srem],
        statement: signed_is_small,
        proof: by_integers,
    },
    Lemma { name: "quotient-is-small", triggers: &[Term::udiv], statement: quotient_is_small, proof: by_integers },
    DIVISION,
    Lemma { name: "division", triggers: &[Term::udiv], statement: division, proof: by_integers },
];

/// Where a quotient is multiplied back, that says more of the product than any lemma on products.
pub const MULTIPLIED_BACK: &[Lemma] = &[Lemma { triggers: &[|x, y| x.udiv(y) * y], ..DIVISION }];

pub const DIVISION: Lemma =
    Lemma { name: "division", triggers: &[Term::urem], statement: division, proof: by_integers };

pub const REMAINDER_IS_SMALL: Lemma =
    Lemma { name: "remainder-is-small", triggers: &[Term::urem], statement: remainder_is_small, proof: by_integers };

pub const REMAINDER_LOW_BITS: Lemma = Lemma {
    name: "remainder-low-bits",
    triggers: &[Term::urem],
    statement: |operands| keeps_low_bits(operands, Term::urem),
    proof: from_division,
};

fn division(operands: &[Term]) -> Prop {
    let [x, y] = named(operands);
    let quotient = x.udiv(y);
    (x - quotient * y).equals(x.urem(y)) & quotient.mul_high(y).is_zero() & (quotient * y).ule(x)
}

fn quotient_is_small(operands: &[Term]) -> Prop {
    let [x, y] = named(operands);
    y.is_zero() | x.udiv(y).ule(x)
}

fn remainder_is_small(operands: &[Term]) -> Prop {
    let [x, y] = named(operands);
    let remainder = x.urem(y);
    remainder.ule(x) & (y.is_zero() | remainder.ult(y)) & x.ult(y).implies(remainder.equals(x))
}

/// The remainder lies between zero and the dividend, and nearer to zero than the divisor.
fn signed_is_small(operands: &[Term]) -> Prop {
    let [x, y] = named(operands);
    let (remainder, zero) = (x.srem(y), x.zero());
    let towards_dividend = x.smin(zero).sle(remainder) & remainder.sle(x.smax(zero));
    let within_divisor = y
        .is_negative()
        .select(y.slt(remainder) & remainder.sle(!y), y.is_zero() | remainder.slt(y) & (!y).slt(remainder));
    towards_dividend & within_divisor
}

/// The remainder has the dividend's bits below the divisor's lowest one.
fn keeps_low_bits(operands: &[Term], remainder: fn(Term, Term) -> Term) -> Prop {
    let [x, y] = named(operands);
    ((remainder(x, y) ^ x) & !y.fill_up()).is_zero()
}

fn signed_low_bits(operands: &[Term]) -> Prop {
    keeps_low_bits(operands, Term::srem)
}

fn from_division(prover: &Prover, goal: Goal, operands: &[Term]) -> Proof {
    let [x, y] = named(operands);
    let facts = [DIVISION.at(prover, operands)?, multiple(prover, x.udiv(y), y)?];
    prover.by(Method::BitBlast, &goal.given(facts).hiding_products())
}

fn from_unsigned(prover: &Prover, goal: Goal, operands: &[Term]) -> Proof {
    let [x, y] = named(operands);
    prover.by(Method::BitBlast, &goal.given([REMAINDER_LOW_BITS.at(prover, &[x.abs(), y.abs()])?]).hiding_products())
}
