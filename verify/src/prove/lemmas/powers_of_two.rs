//! Products and divisors of powers of two, taken one exponent at a time.

use soundbits_domain::{Boolean, Word, has_at_most_one_bit};

use super::division::DIVISION;
use super::lemma::{Lemma, by_integers, fact, named};
use super::low_bits::TRAILING_ZEROS;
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
        proof: for_each_factor,
    },
    Lemma {
        name: "divisor-of-a-power",
        triggers: &[|x, y| without_lowest_one(x.udiv(y))],
        statement: divisor_of_a_power,
        proof: for_each_stride,
    },
];

fn without_lowest_one(x: Term) -> Term {
    x & (x - x.one())
}

fn powers(like: Term) -> impl Iterator<Item = Term> {
    (0..like.width()).map(move |exponent| like.constant(1 << exponent))
}

fn product_of_powers(operands: &[Term]) -> Prop {
    let [x, y] = named(operands);
    (has_at_most_one_bit(x) & has_at_most_one_bit(y)).implies(has_at_most_one_bit(x * y))
}

/// A product with a literal is only a shift, so it need not be hidden.
fn for_each_factor(prover: &Prover, goal: Goal, operands: &[Term]) -> Proof {
    let [x, y] = named(operands);
    let substitutes = |operands: &[Term]| {
        let [x, y, literal] = named(operands);
        y.equals(literal).implies((x * y).equals(x * literal))
    };
    let cases = powers(y)
        .chain([y.zero()])
        .map(|literal| fact(prover, "equal-factor", &[x, y, literal], substitutes, by_integers));
    prover.by(Method::BitBlast, &goal.given(cases.collect::<Result<Vec<_>, _>>()?).hiding_products())
}

fn divisor_of_a_power(operands: &[Term]) -> Prop {
    let [x, y] = named(operands);
    let (quotient, divides) = (x.udiv(y), !y.is_zero() & x.urem(y).is_zero());
    (divides & has_at_most_one_bit(x)).implies(has_at_most_one_bit(quotient) & quotient.is_zero().implies(x.is_zero()))
}

/// If `y` has `n` trailing zeros, the quotient has those of `x >> n` and is no greater, so the two are equal.
fn for_each_stride(prover: &Prover, goal: Goal, operands: &[Term]) -> Proof {
    let [x, y] = named(operands);
    let shrinks = |operands: &[Term]| {
        let [x, y, literal] = named(operands);
        literal.ule(y).implies(x.udiv(y).ule(x.udiv(literal)))
    };
    let mut facts = vec![DIVISION.at(prover, operands)?, TRAILING_ZEROS.at(prover, &[x.udiv(y), y])?];
    for literal in powers(y) {
        facts.push(fact(prover, "smaller-divisor", &[x, y, literal], shrinks, by_integers)?);
    }
    prover.by(Method::BitBlast, &goal.given(facts).hiding_products())
}
