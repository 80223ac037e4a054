//! A product is the sum of the rows of its long multiplication.

use soundbits_domain::Word;
use soundbits_transfer::meaning::mul::partial_product;

use super::lemma::{MUL, by_algebra, by_bit_blasting, fact, named};
use crate::prove::goal::{Goal, Stuck};
use crate::prove::prover::Prover;
use crate::prove::view::View;
use soundbits_kernel::term::{Formula, Op, Prop, Term};
use soundbits_kernel::{Fact, Method};

/// Each bit of `x`, with `y` shifted to its place.
pub fn rows(x: Term, y: Term) -> impl Iterator<Item = (Term, Term)> {
    (0..x.width()).map(move |place| (x.extract(place, 1), y << place))
}

/// Zero, and then the total after each of `terms`.
pub fn running_totals(zero: Term, terms: impl Iterator<Item = Term>) -> Vec<Term> {
    let add = |total: &mut Term, term| {
        *total = *total + term;
        Some(*total)
    };
    [zero].into_iter().chain(terms.scan(zero, add)).collect()
}

pub fn sum(zero: Term, terms: impl Iterator<Item = Term>) -> Term {
    terms.fold(zero, |total, term| total + term)
}

pub fn long_product(x: Term, y: Term) -> Term {
    sum(x.zero(), rows(x, y).map(|(bit, row)| partial_product(bit, row)))
}

/// A row is the product of its bit and its word.
pub fn row_is_a_product(prover: &Prover, bit: Term, row: Term) -> Result<Fact, Stuck> {
    let statement = |operands: &[Term]| {
        let [bit, row] = named(operands);
        partial_product(bit, row).equals(bit.zext(row.width()) * row)
    };
    fact(prover, "row-is-a-product", &[bit, row], statement, by_bit_blasting)
}

/// `x`, sign-extended to `width`, is the sum of its bits' weights.
pub fn sum_of_bits(prover: &Prover, x: Term, width: u32) -> Result<Fact, Stuck> {
    let statement = |operands: &[Term]| {
        let (x, one) = (operands[0], Term::new(width, 1));
        let weight = |place: u32| if place + 1 == x.width() { -(one << place) } else { one << place };
        let bits = (0..x.width()).map(|place| x.extract(place, 1).zext(width) * weight(place));
        x.sext(width).equals(sum(one.zero(), bits))
    };
    fact(prover, "sum-of-bits", &[x], statement, by_bit_blasting)
}

pub fn long_multiplication(prover: &Prover, x: Term, y: Term) -> Result<Fact, Stuck> {
    let statement = |operands: &[Term]| (operands[0] * operands[1]).equals(long_product(operands[0], operands[1]));
    let shifts_multiply = |operands: &[Term]| {
        let y = operands[0];
        Prop::all((0..y.width()).map(|place| (y << place).equals(y * (y.one() << place))))
    };
    fact(prover, "long-multiplication", &[x, y], statement, |prover, mut goal, operands| {
        let [x, y] = named(operands);
        goal.facts.push(sum_of_bits(prover, x, x.width())?);
        goal.facts.push(fact(prover, "shifts-multiply", &[y], shifts_multiply, by_bit_blasting)?);
        for (bit, row) in rows(x, y) {
            goal = goal.given([row_is_a_product(prover, bit, row)?]).hiding([bit, row, partial_product(bit, row)]);
        }
        prover.by(Method::Algebra, &goal)
    })
}

/// The low bits of a product are the product of the low bits, for each product in `view` that has
/// such a part in view too.
pub fn truncations(prover: &Prover, view: &View) -> Result<Vec<Fact>, Stuck> {
    let statement = |operands: &[Term]| {
        let [x, y] = named(operands);
        Prop::all((1..=x.width()).map(|width| (x * y).trunc(width).equals(x.trunc(width) * y.trunc(width))))
    };
    let products = view.matches(MUL);
    let is_truncated = |&[x, y]: &[Term; 2]| {
        let is_part =
            |[u, v]: [Term; 2]| u.width() <= x.width() && [u, v] == [x, y].map(|whole| whole.trunc(u.width()));
        products.iter().any(|&(_, factors)| is_part(factors))
    };
    let wholes = products.iter().map(|&(_, factors)| factors).filter(is_truncated);
    wholes.map(|factors| fact(prover, "truncated-products", &factors, statement, by_algebra)).collect()
}

/// Proves an equation between sums of products and of their rows.
pub fn identity(prover: &Prover, name: &str, equation: Prop) -> Result<Fact, Stuck> {
    let (formula, variables) = Formula::generalise(equation, |_| false);
    let scrambled =
        |seed: u128| (1..=variables.len() as u128).map(move |n| (n + seed).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    if (0..8).any(|seed| formula.eval(&scrambled(seed * 64).collect::<Vec<_>>()) == 0) {
        return Err(Stuck::Open(format!("the witness of {name} is not its value")));
    }
    let variables: Vec<Term> = variables.into_iter().map(Term).collect();
    let statement =
        |operands: &[Term]| Prop(formula.substitute(&operands.iter().map(|word| word.0).collect::<Vec<_>>()));
    fact(prover, "witness-is-the-value", &variables, statement, |prover, goal: Goal, _| {
        let products = goal.view().matches(MUL);
        let facts = products.iter().map(|&(_, [x, y])| long_multiplication(prover, x, y));
        let goal = goal.given(facts.collect::<Result<Vec<_>, _>>()?);
        let rows: Vec<_> = goal.view().with_ops(&[Op::Ite]).collect();
        prover.by(Method::Algebra, &goal.hiding(rows).hiding_products())
    })
}
