//! Trailing zeros that reach past the low half of a product.

use soundbits_domain::{Boolean, Word};

use super::lemma::{Lemma, by_integers, fact, named};
use super::low_bits::{divisible, stride};
use super::multiple::{is_multiple, multiple};
use crate::prove::goal::{Goal, Proof, Stuck};
use crate::prove::prover::Prover;
use soundbits_kernel::term::{Prop, Term};
use soundbits_kernel::{Fact, Method};

pub const LEMMAS: &[Lemma] = &[Lemma {
    name: "high-products-agree",
    triggers: &[Term::mul_high, Term::mul_high, high_stride, high_stride],
    statement: agree,
    proof: one_factor_at_a_time,
}];

/// The high half of the double-width [`stride`].
fn high_stride(p: Term, q: Term) -> Term {
    p.lowest_one().mul_high(q.lowest_one())
}

/// Whether raising `u` to `x` moves its product with `y` by a multiple of a stride whose low half is zero.
fn moves_high_half([x, u, y, p, q]: [Term; 5]) -> Prop {
    u.ule(x) & is_multiple(x ^ u, p) & is_multiple(y, q) & stride(p, q).is_zero()
}

/// High halves agree below the strides by which the two factors move them.
fn agree(operands: &[Term]) -> Prop {
    let [x, y, u, v, p, q, r, s] = named(operands);
    let premise = moves_high_half([x, u, y, p, q]) & moves_high_half([y, v, u, r, s]);
    premise.implies(is_multiple(x.mul_high(y) ^ u.mul_high(v), high_stride(p, q) | high_stride(r, s)))
}

fn one_factor_at_a_time(prover: &Prover, goal: Goal, operands: &[Term]) -> Proof {
    let [x, y, u, v, p, q, r, s] = named(operands);
    let commutes = |operands: &[Term]| operands[0].mul_high(operands[1]).equals(operands[1].mul_high(operands[0]));
    let facts = [
        raise_factor(prover, [x, u, y, p, q])?,
        raise_factor(prover, [y, v, u, r, s])?,
        fact(prover, "high-product-commutes", &[u, y], commutes, by_integers)?,
        fact(prover, "high-product-commutes", &[u, v], commutes, by_integers)?,
    ];
    let premises = [moves_high_half([x, u, y, p, q]), moves_high_half([y, v, u, r, s])];
    prover.by(Method::BitBlast, &goal.given(facts).hiding(premises).hiding_products())
}

/// [`agree`], when only one factor differs.
fn raise_factor(prover: &Prover, operands: [Term; 5]) -> Result<Fact, Stuck> {
    let statement = |operands: &[Term]| {
        let [x, u, y, p, q] = named(operands);
        moves_high_half(named(operands)).implies(is_multiple(x.mul_high(y) ^ u.mul_high(y), high_stride(p, q)))
    };
    let carries_nothing = |operands: &[Term]| {
        let [x, u, y] = named(operands);
        (u.ule(x) & ((x - u) * y).is_zero()).implies(x.mul_high(y).equals(u.mul_high(y) + (x - u).mul_high(y)))
    };
    fact(prover, "raise-a-factor", &operands, statement, |prover, goal, operands| {
        let [x, u, y, p, q] = named(operands);
        let mut facts = vec![fact(prover, "low-half-carries-nothing", &[x, u, y], carries_nothing, by_integers)?];
        facts.extend(scale_factor(prover, x - u, p, q.lowest_one())?);
        facts.extend(scale_factor(prover, y, q, x - u)?);
        prover.by(Method::BitBlast, &goal.given(facts).hiding_products())
    })
}

/// If `y` times the lowest one of `p` has a zero low half, a multiple `x` of that bit keeps it zero,
/// and keeps the high half's trailing zeros. The factors come out swapped, ready for a second use.
fn scale_factor(prover: &Prover, x: Term, p: Term, y: Term) -> Result<[Fact; 3], Stuck> {
    let scales = |operands: &[Term]| {
        let [x, times, power, y] = named(operands);
        let premise = x.equals(times * power) & times.mul_high(power).is_zero() & (power * y).is_zero();
        premise.implies((y * x).is_zero() & y.mul_high(x).equals(times * power.mul_high(y)))
    };
    let power = p.lowest_one();
    let times = x.udiv(power);
    Ok([
        divisible(prover, x, p)?,
        fact(prover, "high-half-scales", &[x, times, power, y], scales, by_integers)?,
        multiple(prover, times, power.mul_high(y))?,
    ])
}
