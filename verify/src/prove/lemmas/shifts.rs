//! Products and quotients with a power of two are shifts.

use soundbits_domain::{Boolean, Word};
use soundbits_transfer::meaning::shift::{in_range, keeps_high_ones, keeps_low_ones};

use super::congruence::CONGRUENCES;
use super::lemma::{Lemma, MUL, named};
use crate::prove::goal::{Goal, Proof};
use crate::prove::prover::Prover;
use soundbits_kernel::Method;
use soundbits_kernel::term::Term;

/// `$holds` of a word and an amount that is in range. It follows from the congruence of that name.
macro_rules! by_power {
    ($name:literal, $function:expr, $congruence:literal, $holds:expr) => {
        Lemma {
            name: $name,
            triggers: &[|x, amount| $function(x, power(amount))],
            statement: |operands| {
                let [x, amount] = named(operands);
                in_range(amount).implies($holds(x, amount, $function(x, power(amount))))
            },
            proof: |prover, goal, operands| for_each_amount(prover, goal, operands, $congruence),
        }
    };
}

pub const LEMMAS: &[Lemma] = &[
    by_power!("product-is-a-shift", MUL, "equal-products", |x: Term, amount: Term, product: Term| {
        product.equals(x << amount)
    }),
    by_power!("shift-loses-nothing", Term::mul_high, "equal-high-products", |x: Term, amount, high: Term| {
        keeps_high_ones(x, amount).implies(high.is_zero())
    }),
    by_power!("quotient-is-a-shift", Term::udiv, "equal-quotients", |x: Term, amount: Term, quotient: Term| {
        quotient.equals(x >> amount) & !power(amount).is_zero()
    }),
    by_power!("shift-leaves-nothing", Term::urem, "equal-remainders", |x: Term, amount, remainder: Term| {
        keeps_low_ones(x, amount).implies(remainder.is_zero())
    }),
];

pub fn power(amount: Term) -> Term {
    amount.one() << amount
}

/// With a literal power, the product or quotient is only wiring.
fn for_each_amount(prover: &Prover, goal: Goal, operands: &[Term], congruence: &str) -> Proof {
    let [x, amount] = named(operands);
    let congruence = CONGRUENCES.iter().find(|lemma| lemma.name == congruence).expect("a congruence");
    let cases = (0..x.width()).map(|place| congruence.at(prover, &[x, power(amount), x, x.constant(1 << place)]));
    prover.by(Method::BitBlast, &goal.given(cases.collect::<Result<Vec<_>, _>>()?).hiding_products())
}
