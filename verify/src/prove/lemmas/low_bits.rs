//! The low bits of a product depend on the low bits of its factors.

use soundbits_domain::{Boolean, Word};

use super::division;
use super::lemma::{Lemma, MUL, by_algebra, by_bit_blasting, fact, named};
use super::multiple::{is_multiple, multiple};
use crate::prove::goal::{Goal, Proof, Stuck};
use crate::prove::prover::Prover;
use crate::prove::view::COUNT_WIDTH;
use soundbits_kernel::term::{Prop, Term};
use soundbits_kernel::{Fact, Method};

const SHORT: u32 = 32;

pub const LEMMAS: &[Lemma] = &[
    PRODUCTS_AGREE,
    Lemma { name: "tails-agree", triggers: &[MUL, MUL], statement: tails_agree, proof: from_multiples },
    Lemma { name: "products-agree-by-count", triggers: &[MUL, MUL], statement: agree_by_count, proof: from_strides },
    TRAILING_ZEROS,
];

pub const TRAILING_ZEROS: Lemma =
    Lemma { name: "trailing-zeros-add", triggers: &[MUL], statement: trailing_zeros_add, proof: from_a_round_width };

const PRODUCTS_AGREE: Lemma =
    Lemma { name: "products-agree", triggers: &[MUL, MUL, stride, stride], statement: agree, proof: from_difference };

/// The power of two that divides a product of words with the trailing zeros of `p` and `q`.
pub fn stride(p: Term, q: Term) -> Term {
    p.lowest_one() * q.lowest_one()
}

/// The converse: a word with the trailing zeros of `p` is divisible by its lowest one.
pub fn divisible(prover: &Prover, x: Term, p: Term) -> Result<Fact, Stuck> {
    let statement = |operands: &[Term]| {
        let [x, p] = named(operands);
        let (quotient, power) = (x.udiv(p.lowest_one()), p.lowest_one());
        is_multiple(x, p).implies(x.equals(quotient * power) & quotient.mul_high(power).is_zero())
    };
    fact(prover, "zeros-make-a-multiple", &[x, p], statement, |prover, goal, operands| {
        let divided = [operands[0], operands[1].lowest_one()];
        let lemmas = [division::DIVISION, division::REMAINDER_IS_SMALL, division::REMAINDER_LOW_BITS];
        let facts = lemmas.iter().map(|lemma| lemma.at(prover, &divided)).collect::<Result<Vec<_>, _>>()?;
        prover.by(Method::BitBlast, &goal.given(facts).hiding_products())
    })
}

/// Trailing zeros add up: if `x` has those of `p` and `y` those of `q`, `x * y` has their stride's.
pub fn multiples(prover: &Prover, operands: [Term; 4]) -> Result<Fact, Stuck> {
    let statement = |operands: &[Term]| {
        let [x, y, p, q] = named(operands);
        (is_multiple(x, p) & is_multiple(y, q)).implies(is_multiple(x * y, stride(p, q)))
    };
    let regrouped = |operands: &[Term]| {
        let [x, y, i, j, p, q] = named(operands);
        (x.equals(i * p) & y.equals(j * q)).implies((x * y).equals((i * j) * (p * q)))
    };
    fact(prover, "product-of-multiples", &operands, statement, |prover, goal, operands| {
        let [x, y, p, q] = named(operands);
        let (i, j) = (x.udiv(p.lowest_one()), y.udiv(q.lowest_one()));
        let facts = [
            divisible(prover, x, p)?,
            divisible(prover, y, q)?,
            fact(prover, "regroup-factors", &[x, y, i, j, p.lowest_one(), q.lowest_one()], regrouped, by_algebra)?,
            multiple(prover, i * j, stride(p, q))?,
        ];
        prover.by(Method::BitBlast, &goal.given(facts).hiding_products())
    })
}

/// `x * y - u * v` is `(x - u) * y + (y - v) * u`, so the products agree below both parts' strides.
fn agree(operands: &[Term]) -> Prop {
    let [x, y, u, v, p, q, r, s] = named(operands);
    let premise = is_multiple(x ^ u, p) & is_multiple(y, q) & is_multiple(y ^ v, r) & is_multiple(u, s);
    premise.implies(is_multiple((x * y) ^ (u * v), stride(p, q) | stride(r, s)))
}

fn from_difference(prover: &Prover, goal: Goal, operands: &[Term]) -> Proof {
    let [x, y, u, v, p, q, r, s] = named(operands);
    let difference = |operands: &[Term]| {
        let [x, y, u, v] = named(operands);
        (x * y).equals(u * v + (x - u) * y + (y - v) * u)
    };
    let facts = [
        fact(prover, "difference-of-products", &[x, y, u, v], difference, by_algebra)?,
        multiples(prover, [x - u, y, p, q])?,
        multiples(prover, [y - v, u, r, s])?,
    ];
    prover.by(Method::BitBlast, &goal.given(facts).hiding_products())
}

/// Products agree as far as both pairs of factors do.
fn tails_agree(operands: &[Term]) -> Prop {
    let [x, y, u, v] = named(operands);
    is_multiple((x * y) ^ (u * v), x ^ u | y ^ v)
}

fn from_multiples(prover: &Prover, goal: Goal, operands: &[Term]) -> Proof {
    let [x, y, u, v] = named(operands);
    let difference = |operands: &[Term]| {
        let [x, y, u, v] = named(operands);
        (x * y).equals(u * v + y * (x - u) + u * (y - v))
    };
    let facts = [
        fact(prover, "difference-of-products", operands, difference, by_algebra)?,
        multiple(prover, y, x - u)?,
        multiple(prover, u, y - v)?,
    ];
    prover.by(Method::BitBlast, &goal.given(facts).hiding_products())
}

/// A `count` of bits, in a word that holds a sum of two counts of the bits of `x`.
pub fn summable(count: Term, x: Term) -> Term {
    let width = COUNT_WIDTH.max((2 * x.width()).ilog2() + 1);
    count.zext(count.width().max(width)).trunc(width)
}

pub fn zeros(x: Term) -> Term {
    summable(x.trailing_zeros(), x)
}

pub fn zeros_of_product(x: Term, y: Term) -> Term {
    (zeros(x) + zeros(y)).umin(zeros(x).constant(x.width().into()))
}

fn trailing_zeros_add(operands: &[Term]) -> Prop {
    let [x, y] = named(operands);
    zeros(x * y).equals(zeros_of_product(x, y))
}

/// A circuit is slow to show it, so all long words share the proof for the next power of two.
fn from_a_round_width(prover: &Prover, goal: Goal, operands: &[Term]) -> Proof {
    let ([x, y], width) = (named(operands), operands[0].width());
    if width <= SHORT || width.is_power_of_two() {
        return by_bit_blasting(prover, goal, operands);
    }
    let wide = |word: Term| word.zext(width.next_power_of_two());
    let is_cut = |it: &[Term]| (wide(it[0]) * wide(it[1])).trunc(width).equals(it[0] * it[1]);
    let has_its_zeros = |operands: &[Term]| {
        let [low, whole] = named(operands);
        let (fewer, more) = (zeros(low).zext(zeros(whole).width()), zeros(whole));
        let is_capped = fewer.equals(more.umin(more.constant(width.into())));
        low.equals(whole.trunc(width)).implies(is_capped) & more.ule(more.constant(whole.width().into()))
    };
    let mut goal = goal.given([TRAILING_ZEROS.at(prover, &[wide(x), wide(y)])?]);
    goal.facts.push(fact(prover, "extended-factors", operands, is_cut, by_algebra)?);
    for words in [[x, wide(x)], [y, wide(y)], [x * y, wide(x) * wide(y)]] {
        goal.facts.push(fact(prover, "zeros-of-low-bits", &words, has_its_zeros, by_bit_blasting)?);
        goal = goal.hiding(words.map(zeros));
    }
    prover.by(Method::BitBlast, &goal.hiding_products())
}

/// The same as [`agree`], for rules that count bits.
fn agree_by_count(operands: &[Term]) -> Prop {
    let [x, y, u, v] = named(operands);
    zeros_of_product(x ^ u, y).umin(zeros_of_product(y ^ v, u)).ule(zeros((x * y) ^ (u * v)))
}

fn from_strides(prover: &Prover, goal: Goal, operands: &[Term]) -> Proof {
    let [x, y, u, v] = named(operands);
    let counted =
        |operands: &[Term]| zeros(stride(operands[0], operands[1])).equals(zeros_of_product(operands[0], operands[1]));
    let facts = [
        PRODUCTS_AGREE.at(prover, &[x, y, u, v, x ^ u, y, y ^ v, u])?,
        fact(prover, "zeros-of-a-stride", &[x ^ u, y], counted, by_bit_blasting)?,
        fact(prover, "zeros-of-a-stride", &[y ^ v, u], counted, by_bit_blasting)?,
    ];
    let counts = [zeros_of_product(x ^ u, y), zeros_of_product(y ^ v, u)];
    prover.by(Method::BitBlast, &goal.given(facts).hiding(counts).hiding_products())
}
