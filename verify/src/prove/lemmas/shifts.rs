//! Products and quotients with a power of two are shifts.

use soundbits_domain::{Boolean, Word};
use soundbits_transfer::meaning::shift::{in_range, keeps_high_ones, keeps_low_ones};

use super::lemma::{Lemma, MUL, by_algebra, fact, named};
use crate::prove::goal::{Goal, Proof};
use crate::prove::prover::Prover;
use soundbits_kernel::Method;
use soundbits_kernel::term::{Prop, Term};

/// `$holds` of a word and an amount that is in range.
macro_rules! by_power {
    ($name:literal, $function:expr, $holds:expr) => {{
        const HOLDS: fn(Term, Term) -> Prop = |x, amount| $holds(x, amount, $function(x, power(amount)));
        Lemma {
            name: $name,
            triggers: &[|x, amount| $function(x, power(amount))],
            statement: |operands| in_range(operands[1]).implies(HOLDS(operands[0], operands[1])),
            proof: |prover, goal, operands| for_each_amount(prover, goal, operands, HOLDS),
        }
    }};
}

pub const PRODUCT: Lemma =
    by_power!("product-is-a-shift", MUL, |x: Term, amount: Term, product: Term| product.equals(x << amount));

pub const QUOTIENT: Lemma = by_power!("quotient-is-a-shift", Term::udiv, |x: Term, amount: Term, quotient: Term| {
    quotient.equals(x >> amount) & !power(amount).is_zero()
});

pub const LEMMAS: &[Lemma] = &[
    PRODUCT,
    by_power!("shift-loses-nothing", Term::mul_high, |x: Term, amount, high: Term| {
        keeps_high_ones(x, amount).implies(high.is_zero())
    }),
    QUOTIENT,
    by_power!("shift-leaves-nothing", Term::urem, |x: Term, amount, remainder: Term| {
        keeps_low_ones(x, amount).implies(remainder.is_zero())
    }),
];

pub fn power(amount: Term) -> Term {
    amount.one() << amount
}

/// Proves a goal that follows if `holds` is so for each amount in range. With a literal amount, a shift is only wiring,
/// and so is a product or a quotient with its power.
fn for_each_amount(prover: &Prover, goal: Goal, operands: &[Term], holds: fn(Term, Term) -> Prop) -> Proof {
    let [x, amount] = named(operands);
    let literals = Vec::from_iter((0..x.width()).map(|place| x.constant(place.into())));
    let cases = Vec::from_iter(literals.iter().map(|&literal| holds(x, literal)));
    let all = Goal::new(&format!("{}-at-each-amount", goal.name), Prop::all(cases.iter().copied()));
    let all = prover.step_within(&all, Method::BitBlast, prover.budget).map_err(|failure| goal.judge(failure))?;
    let substitutes = |operands: &[Term]| {
        let [x, amount, literal] = named(operands);
        (amount.equals(literal) & holds(x, literal)).implies(holds(x, amount))
    };
    let mut facts = vec![all.at([x])];
    for &literal in &literals {
        facts.push(fact(prover, "equal-amounts", &[x, amount, literal], substitutes, by_algebra)?);
    }
    let goal = goal.given(facts).hiding(cases).hiding([holds(x, amount)]);
    prover.step_within(&goal, Method::BitBlast, prover.budget).map_err(|failure| goal.judge(failure))
}
