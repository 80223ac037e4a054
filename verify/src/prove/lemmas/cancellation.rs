//! Two multiples of one word first differ where the other factors do, moved up by its trailing zeros.

use soundbits_domain::{Boolean, Word};

use super::lemma::{Lemma, MUL, by_algebra, by_bit_blasting, fact, named};
use super::low_bits::{TRAILING_ZEROS, zeros, zeros_of_product};
use crate::prove::goal::{Goal, Proof};
use crate::prove::prover::Prover;
use soundbits_kernel::Method;
use soundbits_kernel::term::{Prop, Term};

/// The last trigger keeps the lemma to goals that compare counts of trailing zeros.
pub const LEMMAS: &[Lemma] = &[Lemma {
    name: "common-factor-cancels",
    triggers: &[MUL, MUL, |x, y| x.trailing_zeros().umin(y.trailing_zeros())],
    statement: cancels,
    proof: from_difference,
}];

fn cancels(operands: &[Term]) -> Prop {
    let [x, y, u, v] = named(operands);
    y.equals(v).implies(zeros((x * y) ^ (u * v)).equals(zeros_of_product(x ^ u, y)))
}

fn from_difference(prover: &Prover, goal: Goal, operands: &[Term]) -> Proof {
    let [x, y, u, v] = named(operands);
    let distributes = |operands: &[Term]| {
        let [x, y, u, v] = named(operands);
        y.equals(v).implies(((x - u) * y).equals(x * y - u * v))
    };
    let first_difference = |operands: &[Term]| {
        let [difference, x, y] = named(operands);
        difference.equals(x - y).implies(zeros(difference).equals(zeros(x ^ y)))
    };
    let differences = [[x - u, x, u], [(x - u) * y, x * y, u * v]];
    let mut facts = vec![
        fact(prover, "product-distributes", &[x, y, u, v], distributes, by_algebra)?,
        TRAILING_ZEROS.at(prover, &[x - u, y])?,
    ];
    for operands in differences {
        facts.push(fact(prover, "first-difference", &operands, first_difference, by_bit_blasting)?);
    }
    let counts = differences.into_iter().flat_map(|[difference, x, y]| [difference, x ^ y]).chain([y]).map(zeros);
    prover.by(Method::BitBlast, &goal.given(facts).hiding(counts).hiding([x - u, x * y - u * v]).hiding_products())
}
