//! Signed products and quotients, from those of the magnitudes.

use soundbits_domain::{Boolean, Word};

use super::division::DIVISION;
use super::lemma::{Lemma, by_integers, named};
use crate::prove::goal::{Goal, Proof};
use crate::prove::prover::Prover;
use soundbits_kernel::Method;
use soundbits_kernel::term::{Prop, Term};

pub const LEMMAS: &[Lemma] = &[
    PRODUCT_OF_MAGNITUDES,
    Lemma {
        name: "signed-division",
        triggers: &[|x, y| x.sdiv(y) * y],
        statement: signed_division,
        proof: from_unsigned,
    },
    Lemma { name: "signed-results-fit", triggers: &[Term::sdiv], statement: results_fit, proof: by_integers },
];

pub const PRODUCT_OF_MAGNITUDES: Lemma = Lemma {
    name: "product-of-magnitudes",
    triggers: &[|x, y| x.abs() * y.abs()],
    statement: product_of_magnitudes,
    proof: for_each_sign,
};

fn product_of_magnitudes(operands: &[Term]) -> Prop {
    let [x, y] = named(operands);
    let magnitude = x.abs() * y.abs();
    (x * y).equals((x.is_negative() ^ y.is_negative()).select(-magnitude, magnitude))
}

/// Only the signed minimum, divided by 1 or -1, gives a quotient of its magnitude. No remainder
/// exceeds the dividend.
fn results_fit(operands: &[Term]) -> Prop {
    let [x, y] = named(operands);
    let (magnitude, limit) = (x.abs().udiv(y.abs()), x.sign_bit());
    let by_unit = y.equals(y.one()) | y.equals(y.all_ones());
    let quotient_fits = y.is_zero() | magnitude.ult(limit) | magnitude.equals(limit) & x.equals(limit) & by_unit;
    quotient_fits & x.abs().urem(y.abs()).ule(x.abs())
}

fn signed_division(operands: &[Term]) -> Prop {
    let [x, y] = named(operands);
    (x - x.sdiv(y) * y).equals(x.srem(y))
}

fn from_unsigned(prover: &Prover, goal: Goal, operands: &[Term]) -> Proof {
    let [x, y] = named(operands).map(Term::abs);
    for_each_sign(prover, goal.given([DIVISION.at(prover, &[x, y])?]).hiding([x.udiv(y), x.urem(y)]), operands)
}

/// Once the signs of the two operands are fixed, the goal is a ring identity, or near one.
pub fn for_each_sign(prover: &Prover, goal: Goal, operands: &[Term]) -> Proof {
    let [x, y] = named(operands).map(Term::is_negative);
    let mut cases = Vec::new();
    for signs in [x & y, x & !y, !x & y, !x & !y] {
        let case = Goal { statement: signs.implies(goal.statement), ..goal.clone() };
        cases.push(prover.by(Method::Algebra, &case)?.at(operands.iter().copied()));
    }
    prover.by(Method::BitBlast, &Goal::new(&goal.name, goal.statement).given(cases).hiding([x, y, goal.statement]))
}
