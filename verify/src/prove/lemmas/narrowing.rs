//! Compiled code multiplies and divides narrow words in wider ones. These facts bring that back to the operation's
//! width, where the other lemmas can relate it to the operation.

use soundbits_domain::{Boolean, Word};

use super::lemma::{by_algebra, fact, named};
use crate::prove::goal::{Goal, Stuck, or_else};
use crate::prove::prover::Prover;
use soundbits_kernel::term::{Id, Op, Prop, Term};

/// The goal with each product, quotient and remainder of more than `width` bits hidden, and tied to one of that width.
pub fn narrowed(prover: &Prover, mut goal: Goal, width: u32) -> Result<Goal, Stuck> {
    let is_wide = |term: &Id| term.node().width > width && term.node().op != Op::MulHigh;
    for term in Vec::from_iter(goal.view().nonlinear().filter(is_wide)) {
        let (op, wide) = (term.node().op, Vec::from_iter(term.arguments().map(Term)));
        let operands = [wide[0], wide[1], wide[0].trunc(width), wide[1].trunc(width)];
        let statement = |operands: &[Term]| of_extended(op, named(operands));
        goal.facts.push(fact(prover, "extended-operands", &operands, statement, |prover, goal, operands| {
            or_else(prover.by_integers(&goal), || by_algebra(prover, goal, operands))
        })?);
        if op == Op::Mul {
            let statement = |it: &[Term]| (it[0] * it[1]).trunc(width).equals(it[0].trunc(width) * it[1].trunc(width));
            goal.facts.push(fact(prover, "truncated-product", &wide, statement, by_algebra)?);
        }
        goal.opaque.push(term);
    }
    Ok(goal)
}

/// What the operation gives for `x` and `y` if they are `u` and `v` with zeros above.
fn of_extended(op: Op, [x, y, u, v]: [Term; 4]) -> Prop {
    let resized = |word: Term| word.zext(x.width().max(word.width())).trunc(x.width());
    let conclusion = match op {
        Op::Mul => (x * y).equals(resized(u.mul_high(v).concat(u * v))),
        Op::UDiv => v.is_zero() | x.udiv(y).equals(resized(u.udiv(v))),
        _ => x.urem(y).equals(resized(u.urem(v))),
    };
    (x.equals(resized(u)) & y.equals(resized(v))).implies(conclusion)
}
