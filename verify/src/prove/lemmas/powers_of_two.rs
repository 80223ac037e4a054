//! Products and divisors of powers of two.

use soundbits_domain::{Boolean, Word, has_at_most_one_bit};

use super::congruence::EQUAL_PRODUCTS;
use super::division::DIVISION;
use super::lemma::{Lemma, by_integers, fact, named};
use super::low_bits::TRAILING_ZEROS;
use super::shifts;
use crate::prove::goal::{Goal, Proof};
use crate::prove::prover::Prover;
use soundbits_kernel::Method;
use soundbits_kernel::term::{Prop, Term};

/// The triggers keep these to goals that ask whether a result has at most one bit.
pub const LEMMAS: &[Lemma] = &[
    Lemma {
        name: "product-of-powers",
        triggers: &[|x, y| without_lowest_one(x * y)],
        statement: product_of_powers,
        proof: from_a_shift,
    },
    Lemma {
        name: "divisor-of-a-power",
        triggers: &[|x, y| without_lowest_one(x.udiv(y))],
        statement: divisor_of_a_power,
        proof: from_the_stride,
    },
];

fn without_lowest_one(x: Term) -> Term {
    x & (x - x.one())
}

fn product_of_powers(operands: &[Term]) -> Prop {
    let [x, y] = named(operands);
    (has_at_most_one_bit(x) & has_at_most_one_bit(y)).implies(has_at_most_one_bit(x * y))
}

/// A factor that is not zero is the power at its trailing zeros, and the product is then a shift.
fn from_a_shift(prover: &Prover, goal: Goal, operands: &[Term]) -> Proof {
    let [x, y] = named(operands);
    let facts = [
        EQUAL_PRODUCTS.at(prover, &[x, y, x, y.zero()])?,
        EQUAL_PRODUCTS.at(prover, &[x, y, x, shifts::power(y.trailing_zeros())])?,
        shifts::PRODUCT.at(prover, &[x, y.trailing_zeros()])?,
    ];
    prover.by(Method::BitBlast, &goal.given(facts).hiding_products())
}

fn divisor_of_a_power(operands: &[Term]) -> Prop {
    let [x, y] = named(operands);
    let (quotient, divides) = (x.udiv(y), !y.is_zero() & x.urem(y).is_zero());
    (divides & has_at_most_one_bit(x)).implies(has_at_most_one_bit(quotient) & quotient.is_zero().implies(x.is_zero()))
}

/// If `y` has `n` trailing zeros, the quotient has those of `x >> n` and is no greater, so the two are equal.
fn from_the_stride(prover: &Prover, goal: Goal, operands: &[Term]) -> Proof {
    let [x, y] = named(operands);
    let shrinks = |operands: &[Term]| {
        let [x, y, smaller] = named(operands);
        smaller.ule(y).implies(x.udiv(y).ule(x.udiv(smaller)))
    };
    let facts = [
        DIVISION.at(prover, operands)?,
        TRAILING_ZEROS.at(prover, &[x.udiv(y), y])?,
        fact(prover, "smaller-divisor", &[x, y, shifts::power(y.trailing_zeros())], shrinks, by_integers)?,
        shifts::QUOTIENT.at(prover, &[x, y.trailing_zeros()])?,
    ];
    prover.by(Method::BitBlast, &goal.given(facts).hiding_products())
}
