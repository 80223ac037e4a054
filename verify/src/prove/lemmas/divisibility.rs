//! What keeps a word a multiple of a base. Each lemma finds the factor, and checks it over the integers.

use itertools::Itertools;
use soundbits_domain::{Boolean, Word};

use super::congruence::EQUAL_REMAINDERS;
use super::division::{DIVISION, REMAINDER_IS_SMALL};
use super::lemma::{by_integers, fact, named};
use crate::prove::goal::{Goal, Proof, Stuck};
use crate::prove::prover::Prover;
use crate::prove::view::View;
use soundbits_kernel::term::{Op, Prop, Term};
use soundbits_kernel::{Fact, Method};

/// The operators that no mask can widen.
pub const DIVISIONS: [Op; 3] = [Op::UDiv, Op::URem, Op::MulHigh];

/// Proves a goal that tests whether two or more words of one width are multiples. Spurious models are a poor
/// guide here, but so few lemmas apply that all can be given at once.
pub fn prove(prover: &Prover, goal: &Goal) -> Option<Proof> {
    // No lemma here leads from one width to another.
    (!tested(goal).iter().map(|[x, _]| x.width()).all_unique()).then(|| {
        let mut goal = goal.clone();
        if goal.facts.is_empty() {
            goal.facts = consequences(prover, &tested(&goal))?;
        }
        let tested = tested(&goal);
        for (index, operands) in tested.iter().enumerate() {
            goal.facts.push(REMAINDER_IS_SMALL.at(prover, operands)?);
            for other in tested[..index].iter().filter(|other| other[0].width() == operands[0].width()) {
                goal.facts.push(EQUAL_REMAINDERS.at(prover, &[*operands, *other].concat())?);
            }
        }
        if goal.view().is_arithmetic() {
            combine(prover, goal, [])
        } else {
            prover.by(Method::BitBlast, &goal.hiding_products())
        }
    })
}

/// The goal with its quotients, remainders and high products hidden, given that the remainders are small.
pub fn without_divisions(prover: &Prover, goal: &Goal, view: &View) -> Result<Goal, Stuck> {
    let remainders = view.with_ops(&[Op::URem]).map(|term| term.arguments().map(Term).collect_vec());
    let facts: Vec<Fact> = remainders.map(|operands| REMAINDER_IS_SMALL.at(prover, &operands)).try_collect()?;
    Ok(goal.clone().given(facts).hiding(view.with_ops(&DIVISIONS)))
}

/// Each word and base whose remainder is compared with zero.
fn tested(goal: &Goal) -> Vec<[Term; 2]> {
    let view = goal.view();
    let tests: Vec<_> = view.with_ops(&[Op::Eq]).collect();
    let remainders = view.matches(Term::urem).into_iter().map(|(_, operands)| operands);
    remainders.filter(|&[x, base]| tests.contains(&divides(base, x).0)).collect()
}

/// The lemmas that lead from some of the `known` words and bases to another.
fn consequences(prover: &Prover, known: &[[Term; 2]]) -> Result<Vec<Fact>, Stuck> {
    let base_of = |word: Term| known.iter().find(|[x, _]| *x == word).map(|&[_, base]| base);
    let mut facts = Vec::new();
    for &[x, base] in known {
        if let Some(divisor) = base_of(base).filter(|&divisor| divisor != base) {
            facts.push(divisor_of_a_divisor(prover, [x, base, divisor])?);
        }
        let parts: Vec<Term> = x.0.arguments().map(Term).collect();
        if let [x_part, y_part] = parts[..]
            && let (Some(a), Some(b)) = (base_of(x_part), base_of(y_part))
        {
            facts.extend(match x.0.node().op {
                Op::Add => Some(combination(prover, [x_part, y_part, a], SUM)?),
                Op::Sub => Some(combination(prover, [x_part, y_part, a], DIFFERENCE)?),
                Op::URem => Some(remainder(prover, [x_part, y_part, a])?),
                Op::Mul => Some(product(prover, [x_part, y_part, a, b])?),
                _ => None,
            });
        }
    }
    Ok(facts)
}

fn divides(base: Term, x: Term) -> Prop {
    x.urem(base).is_zero()
}

/// Whether `x` is `factor` times `base`, without wrapping.
fn is_product(x: Term, factor: Term, base: Term) -> Prop {
    x.equals(factor * base) & factor.mul_high(base).is_zero()
}

/// With the products hidden, what is left is linear.
fn combine(prover: &Prover, goal: Goal, facts: impl IntoIterator<Item = Fact>) -> Proof {
    prover.by_integers(&goal.given(facts).hiding_products())
}

fn has_factor(prover: &Prover, x: Term, base: Term) -> Result<Fact, Stuck> {
    let statement = |v: &[Term]| divides(v[1], v[0]).implies(is_product(v[0], v[0].udiv(v[1]), v[1]));
    fact(prover, "multiple-has-a-factor", &[x, base], statement, by_integers)
}

fn is_multiple(prover: &Prover, x: Term, factor: Term, base: Term) -> Result<Fact, Stuck> {
    let statement = |v: &[Term]| is_product(v[0], v[1], v[2]).implies(divides(v[2], v[0]));
    let at_least_once =
        |v: &[Term]| is_product(v[0], v[1], v[2]).implies(v[0].is_zero() | v[2].ule(v[0]) & !v[2].is_zero());
    fact(prover, "product-is-a-multiple", &[x, factor, base], statement, |prover, goal, operands| {
        let [x, factor, base] = named(operands);
        let (quotient, taken) = (x.udiv(base), x.udiv(base) * base);
        let facts = [
            DIVISION.at(prover, &[x, base])?,
            REMAINDER_IS_SMALL.at(prover, &[x, base])?,
            factors_combine(prover, [x, taken, factor, quotient, base], DIFFERENCE)?,
            fact(prover, "multiple-is-large", &[x - taken, factor - quotient, base], at_least_once, by_integers)?,
        ];
        combine(prover, goal, facts)
    })
}

fn divisor_of_a_divisor(prover: &Prover, operands: [Term; 3]) -> Result<Fact, Stuck> {
    let statement = |v: &[Term]| (divides(v[1], v[0]) & divides(v[2], v[1])).implies(divides(v[2], v[0]));
    fact(prover, "divisor-of-a-divisor", &operands, statement, |prover, goal, operands| {
        let [x, base, divisor] = named(operands);
        let facts = [has_factor(prover, x, base)?, of_a_multiple(prover, [x, x.udiv(base), base, divisor])?];
        combine(prover, goal, facts)
    })
}

/// What divides `y` divides `x = i * y`.
fn of_a_multiple(prover: &Prover, operands: [Term; 4]) -> Result<Fact, Stuck> {
    let statement = |v: &[Term]| (is_product(v[0], v[1], v[2]) & divides(v[3], v[2])).implies(divides(v[3], v[0]));
    let regrouped = |operands: &[Term]| {
        let [x, i, y, j, base] = named(operands);
        (is_product(x, i, y) & is_product(y, j, base)).implies(is_product(x, i * j, base))
    };
    fact(prover, "multiple-of-a-multiple", &operands, statement, |prover, goal, operands| {
        let [x, i, y, base] = named(operands);
        let j = y.udiv(base);
        let regrouped = fact(prover, "factors-multiply", &[x, i, y, j, base], regrouped, by_integers)?;
        combine(prover, goal, [has_factor(prover, y, base)?, regrouped, is_multiple(prover, x, i * j, base)?])
    })
}

/// A sum or a difference, and the condition under which it does not wrap.
type Combination = (fn(Term, Term) -> Term, fn(Term, Term) -> Prop);
const SUM: Combination = (|x, y| x + y, |x, y| x.ule(x + y));
const DIFFERENCE: Combination = (|x, y| x - y, |x, y| y.ule(x));

fn factors_combine(prover: &Prover, operands: [Term; 5], (apply, fits): Combination) -> Result<Fact, Stuck> {
    let distributed = |operands: &[Term]| {
        let [x, y, i, j, base] = named(operands);
        (is_product(x, i, base) & is_product(y, j, base) & fits(x, y)).implies(is_product(
            apply(x, y),
            apply(i, j),
            base,
        ))
    };
    fact(prover, "factors-combine", &operands, distributed, by_integers)
}

fn combination(prover: &Prover, operands: [Term; 3], (apply, fits): Combination) -> Result<Fact, Stuck> {
    let statement = |operands: &[Term]| {
        let [x, y, base] = named(operands);
        (divides(base, x) & divides(base, y) & fits(x, y)).implies(divides(base, apply(x, y)))
    };
    fact(prover, "multiples-combine", &operands, statement, |prover, goal, operands| {
        let [x, y, base] = named(operands);
        let (i, j) = (x.udiv(base), y.udiv(base));
        let facts = [
            has_factor(prover, x, base)?,
            has_factor(prover, y, base)?,
            factors_combine(prover, [x, y, i, j, base], (apply, fits))?,
            is_multiple(prover, apply(x, y), apply(i, j), base)?,
        ];
        combine(prover, goal, facts)
    })
}

fn remainder(prover: &Prover, operands: [Term; 3]) -> Result<Fact, Stuck> {
    let statement = |v: &[Term]| (divides(v[2], v[0]) & divides(v[2], v[1])).implies(divides(v[2], v[0].urem(v[1])));
    fact(prover, "remainder-of-multiples", &operands, statement, |prover, goal, operands| {
        let [x, y, base] = named(operands);
        let taken = x.udiv(y) * y;
        let facts = [
            DIVISION.at(prover, &[x, y])?,
            of_a_multiple(prover, [taken, x.udiv(y), y, base])?,
            combination(prover, [x, taken, base], DIFFERENCE)?,
            EQUAL_REMAINDERS.at(prover, &[x - taken, base, x.urem(y), base])?,
        ];
        combine(prover, goal, facts)
    })
}

/// If the bases' product does not fit, neither does any product of their multiples but zero.
fn product(prover: &Prover, operands: [Term; 4]) -> Result<Fact, Stuck> {
    let if_it_fits = |[x, y, a, b]: [Term; 4], claim: Prop| {
        x.mul_high(y).is_zero().implies(a.mul_high(b).is_zero().select(claim, (x * y).is_zero()))
    };
    let statement = |operands: &[Term]| {
        let [x, y, a, b] = named(operands);
        (divides(a, x) & divides(b, y)).implies(if_it_fits([x, y, a, b], divides(a * b, x * y)))
    };
    let regrouped = |operands: &[Term]| {
        let [x, y, a, b, i, j] = named(operands);
        (is_product(x, i, a) & is_product(y, j, b)).implies(if_it_fits([x, y, a, b], is_product(x * y, i * j, a * b)))
    };
    fact(prover, "bases-multiply", &operands, statement, |prover, goal, operands| {
        let [x, y, a, b] = named(operands);
        let (i, j) = (x.udiv(a), y.udiv(b));
        let facts = [
            has_factor(prover, x, a)?,
            has_factor(prover, y, b)?,
            fact(prover, "factors-and-bases-multiply", &[x, y, a, b, i, j], regrouped, by_integers)?,
            is_multiple(prover, x * y, i * j, a * b)?,
        ];
        combine(prover, goal, facts)
    })
}
