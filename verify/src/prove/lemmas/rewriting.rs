//! For a rule on magnitudes whose helpers do the operation in another form, such as a shift as a
//! product. Lemmas equate the forms, and the rest is proved over the integers, where an equation
//! costs nothing. Bit-blasting would have to push it through every comparison.

use soundbits_domain::{Boolean, Word};
use soundbits_transfer::meaning::shift::{in_range, keeps_high_ones, keeps_low_ones, keeps_sign};

use super::lemma::{Lemma, by_bit_blasting, named};
use super::{shifts, signs};
use crate::prove::claim::Claim;
use crate::prove::goal::{Goal, Proof, Stuck};
use crate::prove::prover::Prover;
use crate::prove::view::View;
use soundbits_kernel::Method;
use soundbits_kernel::term::{Id, Op, Prop, Term};

const SHIFTS: &[Lemma] = &[
    Lemma {
        name: "shift-brings-in-zeros",
        triggers: &[|x, amount| x * shifts::power(amount), |x, amount| x.abs() << amount],
        statement: brings_in_zeros,
        proof: by_bit_blasting,
    },
    Lemma {
        name: "magnitude-shifts-left",
        triggers: &[|x, amount| x.abs() << amount],
        statement: left,
        proof: by_bit_blasting,
    },
    Lemma {
        name: "magnitude-shifts-right",
        triggers: &[|x, amount| x.abs() >> amount],
        statement: right,
        proof: by_bit_blasting,
    },
    Lemma {
        name: "complement-shifts",
        triggers: &[|x, amount| !x >> amount],
        statement: complement,
        proof: by_bit_blasting,
    },
];

/// Proves `goal`, which is the claim given its contracts. Here any one trigger brings in a lemma.
pub fn by_rewriting(prover: &Prover, claim: &Claim, goal: &Goal) -> Proof {
    let hidden: Vec<Id> = goal.opaque.iter().copied().chain([claim.obligation.outcome.value.0]).collect();
    let (view, mut facts) = (goal.view(), Vec::new());
    if !claim.calls.is_empty() && View::new([claim.obligation.conclusion], &hidden).is_arithmetic() {
        for lemma in SHIFTS.iter().chain(shifts::LEMMAS).chain([&signs::PRODUCT_OF_MAGNITUDES]) {
            for (_, operands) in lemma.triggers.iter().flat_map(|&trigger| view.matches(trigger)) {
                facts.push(lemma.at(prover, &operands)?);
            }
        }
    }
    if facts.is_empty() {
        return Err(Stuck::Open("there is nothing to rewrite".into()));
    }
    let goal = goal.clone().given(facts).hiding_products();
    // A count of zeros is a narrow word, extended.
    let counts: Vec<Id> = goal.view().with_ops(&[Op::ZExt]).collect();
    prover.by(Method::IntegersAtAnyWidth(view.widest()), &goal.hiding(counts))
}

fn brings_in_zeros(operands: &[Term]) -> Prop {
    let [x, amount] = named(operands);
    (x << amount & !(x.all_ones() << amount)).is_zero()
}

fn left(operands: &[Term]) -> Prop {
    let [x, amount] = named(operands);
    let (magnitude, sign) = (x.abs() << amount, x.sign_bit());
    let fits = keeps_high_ones(x.abs(), amount) & magnitude.ule(x.is_negative().select(sign, !sign));
    (in_range(amount) & keeps_sign(x, amount)).implies(fits & (x << amount).equals(with_sign_of(x, magnitude)))
}

fn right(operands: &[Term]) -> Prop {
    let [x, amount] = named(operands);
    let magnitude = x.abs() >> amount;
    let fits = keeps_low_ones(x.abs(), amount) & magnitude.ule(x.abs());
    (in_range(amount) & keeps_low_ones(x, amount)).implies(fits & x.ashr(amount).equals(with_sign_of(x, magnitude)))
}

fn complement(operands: &[Term]) -> Prop {
    let [x, amount] = named(operands);
    x.ashr(amount).equals(x.is_negative().select(!(!x >> amount), x >> amount))
}

fn with_sign_of(x: Term, magnitude: Term) -> Term {
    x.is_negative().select(-magnitude, magnitude)
}
