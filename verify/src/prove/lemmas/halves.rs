//! A product is made of the four products of its factors' halves.

use itertools::Itertools;
use soundbits_domain::{Boolean, Word};
use soundbits_kernel::term::{Id, Op, Prop, Term};
use soundbits_kernel::{Fact, Method};

use super::lemma::{Lemma, MUL, by_integers, fact, named};
use crate::prove::goal::Stuck;
use crate::prove::prover::Prover;
use crate::prove::view::{View, literal};

/// A rule that halves more words than this is left alone.
const MOST_WORDS: usize = 4;

/// The fact for each two words whose top halves are factors in `view`.
pub fn halves(prover: &Prover, view: &View) -> Result<Vec<Fact>, Stuck> {
    let whole_of = |factor: Id| {
        let ([word, by], width) = (factor.arguments().collect_array()?, factor.node().width);
        (factor.node().op == Op::LShr && literal(by)? * 2 == u128::from(width)).then_some(Term(word))
    };
    let factors = view.nonlinear().flat_map(Id::arguments);
    let words = factors
        .flat_map(|factor| factor.arguments().chain([factor]))
        .filter_map(whole_of)
        .unique()
        .take(MOST_WORDS)
        .collect_vec();
    let is_factor = |x: Term, y: Term| {
        let has = |product: Id, word: Term| View::new([Prop(product)], &[]).terms().contains(&word.0);
        view.nonlinear().any(|product| has(product, x) && has(product, y))
    };
    let pairs = words.iter().copied().array_combinations().filter(|&[x, y]| x.width() == y.width() && is_factor(x, y));
    pairs.map(|[x, y]| of_halves(prover, x, y)).collect()
}

pub const HALVES_FIT: Lemma = Lemma {
    name: "halves-fit",
    triggers: &[MUL],
    statement: |it| (is_half(it[0]) & is_half(it[1])).implies(is_small(it[0], it[1])),
    proof: by_integers,
};

fn is_half(x: Term) -> Prop {
    (x >> (x.width() / 2)).is_zero()
}

fn split(x: Term) -> [Term; 2] {
    [x >> (x.width() / 2), x.trunc(x.width() / 2).zext(x.width())]
}

/// That the product is the sum of the parts, none of which overflows.
fn adds_up(x: Term, y: Term, [[x_top, x_low], [y_top, y_low]]: [[Term; 2]; 2]) -> Prop {
    let (half, wide) = (x.width() / 2, |word: Term| word.zext(2 * word.width()));
    let middle = wide(x_top * y_low) + wide(x_low * y_top);
    let sum = (x_top * y_top).concat(x_low * y_low) + (middle << half);
    x.mul_high(y).concat(x * y).equals(sum)
}

/// A product of halves fits, and is less than either moved to the top.
fn is_small(x: Term, y: Term) -> Prop {
    let most = |word: Term| (word << (x.width() / 2)) - word;
    x.mul_high(y).is_zero() & (x * y).ule(most(x)) & (x * y).ule(most(y))
}

fn of_halves(prover: &Prover, x: Term, y: Term) -> Result<Fact, Stuck> {
    let parts = |x: Term, y: Term| split(x).into_iter().cartesian_product(split(y));
    let statement = |operands: &[Term]| {
        let [x, y] = named(operands);
        Prop::all(parts(x, y).map(|(u, v)| is_small(u, v))) & adds_up(x, y, [x, y].map(split))
    };
    let sum = |operands: &[Term]| {
        let [x, y, x_top, x_low, y_top, y_low] = named(operands);
        let is_made_of =
            |x: Term, top: Term, low: Term| is_half(top) & is_half(low) & x.equals((top << (x.width() / 2)) + low);
        let fit = [x_top, x_low].into_iter().cartesian_product([y_top, y_low]).map(|(u, v)| u.mul_high(v).is_zero());
        let premise = is_made_of(x, x_top, x_low) & is_made_of(y, y_top, y_low) & Prop::all(fit);
        premise.implies(adds_up(x, y, [[x_top, x_low], [y_top, y_low]]))
    };
    fact(prover, "product-of-halves", &[x, y], statement, |prover, mut goal, operands| {
        let [x, y] = named(operands);
        goal.facts.push(fact(prover, "halves-add-up", &[[x, y], split(x), split(y)].concat(), sum, by_integers)?);
        for (u, v) in parts(x, y) {
            goal.facts.push(HALVES_FIT.at(prover, &[u, v])?);
        }
        prover.by(Method::Integers, &goal.hiding_products())
    })
}
