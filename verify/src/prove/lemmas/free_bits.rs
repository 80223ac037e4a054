//! The operand bits that some bits of a product or a quotient do not depend on.
//!
//! Each lemma has a trigger that only a rule on demanded bits builds, so it costs other goals nothing.

use soundbits_domain::{Boolean, Word};

use super::congruence::EQUAL_QUOTIENTS;
use super::division::{DIVISION, REMAINDER_IS_SMALL};
use super::lemma::{Lemma, MUL, by_algebra, by_bit_blasting, by_integers, fact, named};
use super::multiple::multiple;
use super::shifts;
use crate::prove::goal::{Goal, Proof};
use crate::prove::prover::Prover;
use soundbits_kernel::Method;
use soundbits_kernel::term::{Prop, Term};

pub const LEMMAS: &[Lemma] = &[
    Lemma {
        name: "free-bits-of-factors",
        triggers: &[MUL, MUL, reaching, reaching, |zeros, mask| !zeros | !mask],
        statement: factors,
        proof: from_difference,
    },
    Lemma {
        name: "free-bits-of-a-dividend",
        triggers: &[Term::udiv, Term::udiv, dividend_mask],
        statement: dividend,
        proof: from_division,
    },
    Lemma {
        name: "quotient-by-a-power-of-two",
        triggers: &[Term::udiv, Term::udiv, dividend_mask, |demand, count| demand << count],
        statement: shifted_dividend,
        proof: from_shifts,
    },
    Lemma { name: "half-width-quotient", triggers: &[NARROW_UDIV], statement: narrow_quotient, proof: by_integers },
    Lemma { name: "half-width-remainder", triggers: &[NARROW_UREM], statement: narrow_remainder, proof: by_integers },
];

/// The bits of a factor that reach `demand`, when the other has `count` trailing zeros.
fn reaching(demand: Term, count: Term) -> Term {
    demand.fill_down() >> count
}

/// Whether adding `step` times `other` leaves `demand` alone.
fn falls_short([step, other, demand, count]: [Term; 4]) -> Prop {
    (step & reaching(demand, count)).is_zero() & (other & !(other.all_ones() << count)).is_zero()
}

fn factors(operands: &[Term]) -> Prop {
    let [x, y, u, v, demand, y_zeros, same_demand, u_zeros] = named(operands);
    let premise = falls_short([x ^ u, y, demand, y_zeros]) & falls_short([y ^ v, u, same_demand, u_zeros]);
    (premise & demand.equals(same_demand)).implies((((x * y) ^ (u * v)) & demand).is_zero())
}

/// `x * y - u * v` is `(x - u) * y + (y - v) * u`, and both parts fall short.
fn from_difference(prover: &Prover, goal: Goal, operands: &[Term]) -> Proof {
    let [x, y, u, v, demand, y_zeros, same_demand, u_zeros] = named(operands);
    let difference = |operands: &[Term]| {
        let [x, y, u, v] = named(operands);
        (x * y).equals(u * v + (x - u) * y + (y - v) * u)
    };
    let part = |operands: &[Term]| {
        let [x, u, y, demand, count] = named(operands);
        falls_short([x ^ u, y, demand, count]).implies((((x - u) * y) & demand.fill_down()).is_zero())
    };
    let parts = [[x, u, y, demand, y_zeros], [y, v, u, same_demand, u_zeros]];
    let mut facts = vec![fact(prover, "difference-of-products", &[x, y, u, v], difference, by_algebra)?];
    for operands in parts {
        facts.push(fact(prover, "step-falls-short", &operands, part, by_bit_blasting)?);
    }
    let premises = parts.map(|[x, u, y, demand, count]| falls_short([x ^ u, y, demand, count]));
    prover.by(Method::BitBlast, &goal.given(facts).hiding(premises).hiding_products())
}

fn dividend_mask(shifted: Term, divisor: Term) -> Term {
    divisor.lowest_one().equals(divisor).select(shifted, divisor.fill_up())
}

fn dividend(operands: &[Term]) -> Prop {
    let [x, y, u, v] = named(operands);
    (y.equals(v) & !y.is_zero() & ((x ^ u) & y.fill_up()).is_zero()).implies(x.udiv(y).equals(u.udiv(v)))
}

/// Both dividends lie between the same two multiples of the divisor, as those have its trailing zeros.
fn from_division(prover: &Prover, goal: Goal, operands: &[Term]) -> Proof {
    let [x, y, u, v] = named(operands);
    let unique = |operands: &[Term]| {
        let [quotient, y, u, v] = named(operands);
        let below = quotient * y;
        let is_between = quotient.mul_high(y).is_zero() & below.ule(u) & (u - below).ult(y);
        (y.equals(v) & is_between).implies(u.udiv(v).equals(quotient))
    };
    let facts = [
        DIVISION.at(prover, &[x, y])?,
        REMAINDER_IS_SMALL.at(prover, &[x, y])?,
        multiple(prover, x.udiv(y), y)?,
        fact(prover, "quotient-is-unique", &[x.udiv(y), y, u, v], unique, by_integers)?,
    ];
    prover.by(Method::BitBlast, &goal.given(facts).hiding_products())
}

fn shifted_dividend(operands: &[Term]) -> Prop {
    let [x, y, u, v, shifted, _, demand, count] = named(operands);
    let is_shift = y.equals(v) & !y.is_zero() & y.equals(y.one() << count) & shifted.equals(demand << count);
    (is_shift & ((x ^ u) & demand << count).is_zero()).implies(((x.udiv(y) ^ u.udiv(v)) & demand).is_zero())
}

fn from_shifts(prover: &Prover, mut goal: Goal, operands: &[Term]) -> Proof {
    let [x, y, u, v, _, _, _, count] = named(operands);
    for (dividend, divisor) in [(x, y), (u, v)] {
        goal.facts.push(EQUAL_QUOTIENTS.at(prover, &[dividend, divisor, dividend, shifts::power(count)])?);
        goal.facts.push(shifts::QUOTIENT.at(prover, &[dividend, count])?);
    }
    prover.by(Method::BitBlast, &goal.hiding_products())
}

const NARROW_UDIV: fn(Term, Term) -> Term = |x, y| low_half(x).udiv(low_half(y)).zext(x.width());
const NARROW_UREM: fn(Term, Term) -> Term = |x, y| low_half(x).urem(low_half(y)).zext(x.width());

fn low_half(x: Term) -> Term {
    x.trunc(x.width().div_ceil(2))
}

fn narrow_quotient(operands: &[Term]) -> Prop {
    is_same_when_narrow(named(operands), Term::udiv, NARROW_UDIV)
}

fn narrow_remainder(operands: &[Term]) -> Prop {
    is_same_when_narrow(named(operands), Term::urem, NARROW_UREM)
}

fn is_same_when_narrow([x, y]: [Term; 2], wide: fn(Term, Term) -> Term, narrow: fn(Term, Term) -> Term) -> Prop {
    let fits = |x: Term| low_half(x).zext(x.width()).equals(x);
    (fits(x) & fits(y) & !y.is_zero()).implies(wide(x, y).equals(narrow(x, y)))
}
