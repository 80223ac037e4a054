//! The low bits of a product depend on the low bits of its factors.

use soundbits_domain::Word;

use super::{Lemma, MUL, by_algebra, by_bit_blasting, fact, named};
use crate::kernel::{Fact, Method};
use crate::prove::search::{Goal, Proof, Prover, Stuck};
use crate::term::{Prop, Term};

pub const LEMMAS: &[Lemma] = &[
    Lemma { name: "products-agree", triggers: &[MUL, MUL], statement: products_agree, proof: from_difference },
    TRAILING_ZEROS,
];

const TRAILING_ZEROS: Lemma =
    Lemma { name: "trailing-zeros-add", triggers: &[MUL], statement: trailing_zeros_add, proof: by_bit_blasting };

/// The bits of `x * y` that may be set: those from the sum of the factors' trailing zeros up.
fn reach(x: Term, y: Term) -> Term {
    x.fill_up() << y.trailing_zeros()
}

fn trailing_zeros_add(operands: &[Term]) -> Prop {
    let [x, y] = named(operands);
    (x * y).fill_up().equals(reach(x, y))
}

/// A multiple of `y` has at least its trailing zeros.
pub fn multiple(prover: &Prover, factor: Term, y: Term) -> Result<Fact, Stuck> {
    let statement = |operands: &[Term]| ((operands[0] * operands[1]) & !operands[1].fill_up()).is_zero();
    fact(prover, "multiple-keeps-zeros", &[factor, y], statement, by_bit_blasting)
}

/// Two products agree below the reach of the differences between their factors.
fn products_agree(operands: &[Term]) -> Prop {
    let [x, y, u, v] = named(operands);
    ((x * y ^ u * v) & !(reach(x ^ u, y) | reach(y ^ v, u))).is_zero()
}

fn from_difference(prover: &Prover, goal: Goal, operands: &[Term]) -> Proof {
    let [x, y, u, v] = named(operands);
    let difference = |operands: &[Term]| {
        let [x, y, u, v] = named(operands);
        (x * y).equals(u * v + (x - u) * y + (y - v) * u)
    };
    let facts = [
        fact(prover, "difference-of-products", operands, difference, by_algebra)?,
        TRAILING_ZEROS.at(prover, &[x - u, y])?,
        TRAILING_ZEROS.at(prover, &[y - v, u])?,
    ];
    prover.by(Method::BitBlast, &goal.given(facts).hiding_products())
}
