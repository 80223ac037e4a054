//! A signed product is linear in each factor, so over two intervals its extremes are at the corners.

use itertools::Itertools;
use soundbits_domain::{Boolean, Word};
use soundbits_kernel::term::{Id, Op, Prop, Term};
use soundbits_kernel::{Fact, Method};

use super::lemma::{Lemma, MUL, by_integers, fact, named};
use super::order::COMMUTES;
use super::relatives::SIGNED_PRODUCT;
use crate::prove::goal::{Goal, Proof, Stuck};
use crate::prove::prover::Prover;
use crate::prove::view::View;

/// Fewer products are no corners, and more would swamp the solver.
const CORNERS: std::ops::RangeInclusive<usize> = 4..=8;

/// The lemmas for a goal that [is signed](is_signed).
pub const LEMMAS: &[Lemma] = &[
    SIGN,
    Lemma { triggers: &[Term::mul_high], ..SIGN },
    OF_MAGNITUDES,
    SIGNED_PRODUCTS_GROW,
    Lemma { triggers: &[MUL, Term::mul_high], ..SIGNED_PRODUCTS_GROW },
    Lemma { triggers: &[Term::mul_high, MUL], ..SIGNED_PRODUCTS_GROW },
    Lemma { triggers: &[Term::mul_high, Term::mul_high], ..SIGNED_PRODUCTS_GROW },
];

const SIGNED_PRODUCTS_GROW: Lemma =
    Lemma { name: "signed-products-grow", triggers: &[MUL, MUL], statement: grows, proof: one_factor_at_a_time };

const OF_MAGNITUDES: Lemma = Lemma { triggers: &[|x, y| x.abs().mul_high(y.abs())], ..SIGNED_PRODUCT };

const SIGN: Lemma = Lemma { name: "sign-of-a-product", triggers: &[MUL], statement: has_its_sign, proof: by_integers };

/// Whether it asks for the sign of a factor.
pub fn is_signed(view: &View) -> bool {
    let factors = view.nonlinear().flat_map(Id::arguments).collect_vec();
    view.with_ops(&[Op::Slt]).flat_map(Id::arguments).any(|word| factors.contains(&word))
}

/// Compares the inputs' product with each other one, if there are enough of those for corners.
pub fn corners(prover: &Prover, view: &View) -> Result<Vec<Fact>, Stuck> {
    let magnitudes = view.matches(OF_MAGNITUDES.triggers[0]).into_iter().map(|(_, factors)| factors).collect_vec();
    let first_variable =
        |word: &Term| View::new([Prop(word.0)], &[]).with_ops(&[Op::Var]).map(|it| it.node().immediate).min();
    let products =
        [MUL, Term::mul_high].into_iter().flat_map(|product| view.matches(product)).map(|(_, factors)| factors);
    let products = products.filter(|&factors| !magnitudes.iter().any(|it| it.map(Term::abs) == factors)).unique();
    // The inputs are the last variables.
    let (products, age) = (products.collect_vec(), |factors: &[Term; 2]| factors.iter().map(first_variable).min());
    let newest = products.iter().map(age).max();
    let (inputs, others): (Vec<_>, Vec<_>) = products.into_iter().partition(|it| Some(age(it)) == newest);
    if !CORNERS.contains(&others.len()) || !is_signed(view) {
        return Ok(Vec::new());
    }
    let mut facts =
        magnitudes.iter().map(|factors| OF_MAGNITUDES.at(prover, factors)).collect::<Result<Vec<_>, _>>()?;
    for mut factors in others {
        facts.push(SIGN.at(prover, &factors)?);
        if first_variable(&factors[0]) > first_variable(&factors[1]) {
            facts.push(COMMUTES.at(prover, &factors)?);
            factors.reverse();
        }
        for inputs in inputs.iter().filter(|inputs| inputs[0].width() == factors[0].width()) {
            facts.push(SIGNED_PRODUCTS_GROW.at(prover, &[*inputs, factors].concat())?);
        }
    }
    Ok(facts)
}

fn signed_product(x: Term, y: Term) -> Term {
    x.mul_high_signed(y).concat(x * y)
}

/// The double-width product has the sign that it should, and a bit to spare.
fn has_its_sign(operands: &[Term]) -> Prop {
    let [x, y] = named(operands);
    let is_negative = (x.is_negative() ^ y.is_negative()) & !x.is_zero() & !y.is_zero();
    let (high, limit) = (x.mul_high_signed(y), x.sign_bit() >> 1);
    !(high.is_negative() ^ is_negative) & high.abs().ule(limit)
}

/// Whether going from `x` to `u` raises the product with `other`.
fn raises(x: Term, u: Term, other: Term) -> Prop {
    other.is_negative().select(u.sle(x), x.sle(u))
}

/// The way from `x * y` to `u * v` leads through `x * v`. It may go up all the way, or down.
fn grows(operands: &[Term]) -> Prop {
    let [x, y, u, v] = named(operands);
    let (ours, theirs) = (signed_product(x, y), signed_product(u, v));
    (raises(y, v, x) & raises(x, u, v)).implies(ours.sle(theirs))
        & (raises(v, y, x) & raises(u, x, v)).implies(theirs.sle(ours))
}

fn one_factor_at_a_time(prover: &Prover, mut goal: Goal, operands: &[Term]) -> Proof {
    let [x, y, u, v] = named(operands);
    let in_one = |operands: &[Term]| {
        let [x, u, other] = named(operands);
        raises(x, u, other).implies(signed_product(x, other).sle(signed_product(u, other)))
    };
    for operands in [[y, v, x], [v, y, x], [x, u, v], [u, x, v]] {
        goal.facts.push(fact(prover, "a-signed-factor-grows", &operands, in_one, by_integers)?);
    }
    let commutes = |it: &[Term]| signed_product(it[0], it[1]).equals(signed_product(it[1], it[0]));
    for operands in [[x, y], [x, v]] {
        goal.facts.push(fact(prover, "signed-product-commutes", &operands, commutes, |prover, goal, operands| {
            prover.by(Method::Integers, &goal.given([COMMUTES.at(prover, operands)?]).hiding_products())
        })?);
    }
    let products = [[x, y], [y, x], [v, x], [x, v], [u, v]].map(|[x, y]| signed_product(x, y));
    prover.by(Method::Integers, &goal.hiding(products))
}
