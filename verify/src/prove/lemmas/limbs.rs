//! Words as pairs of halves. Over the integers a truncation is a remainder, which a solver is slow with. Halves and
//! their carries need nothing but sums and comparisons.

use itertools::Itertools;
use soundbits_domain::{Boolean, Word};
use soundbits_kernel::Method;
use soundbits_kernel::term::{Id, Op, Prop, Term};

use super::lemma::instance;
use crate::prove::goal::{Goal, Stuck};
use crate::prove::prover::Prover;

/// The `goal`, in which the solver sees each word of this `width` only as its two halves.
pub fn in_limbs(prover: &Prover, mut goal: Goal, width: u32) -> Result<Goal, Stuck> {
    let is_whole = |term: &Id| term.node().width == width && term.node().op != Op::Const;
    let view = goal.view();
    for &term in view.terms().iter().filter(|term| is_whole(term) || term.arguments().any(|it| is_whole(&it))) {
        let arguments = term.arguments().map(Term).collect_vec();
        if let Some(statement) = definition(term, &arguments) {
            goal.facts.push(instance(prover, "limbs", statement, &arguments, Method::BitBlast)?);
            goal.opaque.push(term);
        }
    }
    let words = view.terms().iter().flat_map(|term| term.arguments()).filter(is_whole).unique();
    Ok(goal.hiding(words.flat_map(|word| limbs(Term(word)))))
}

/// The high half, and the low.
fn limbs(word: Term) -> [Term; 2] {
    let (half, node) = (word.width() / 2, word.0.node());
    [half, 0].map(|low| {
        if node.op == Op::Const { Term::new(half, node.immediate.unbounded_shr(low)) } else { word.extract(low, half) }
    })
}

/// What `term` is in the halves of its `arguments`, if that is simple.
fn definition(term: Id, arguments: &[Term]) -> Option<Prop> {
    let (op, half) = (term.node().op, term.node().width / 2);
    let both = |[a, b]: [Term; 2], [c, d]: [Term; 2]| a.equals(c) & b.equals(d);
    let carried = |carry: Prop| Term::from_bool(carry).zext(half);
    let parts = match (op, arguments) {
        (Op::Eq | Op::Ult | Op::Slt, &[x, y]) => {
            let ([a, b], [c, d]) = (limbs(x), limbs(y));
            let is_less = |high: Prop| high | a.equals(c) & b.ult(d);
            let truth = if op == Op::Eq {
                both([a, b], [c, d])
            } else {
                is_less(if op == Op::Ult { a.ult(c) } else { a.slt(c) })
            };
            return Some(!(Prop(term) ^ truth));
        }
        (Op::Add | Op::Sub, &[x, y]) => match (op, limbs(x), limbs(y)) {
            (Op::Add, [a, b], [c, d]) => [a + c + carried((!b).ult(d)), b + d],
            (_, [a, b], [c, d]) => [a - c - carried(b.ult(d)), b - d],
        },
        (Op::Ite, &[test, x, y]) => [0, 1].map(|at| Prop(test.0).select(limbs(x)[at], limbs(y)[at])),
        (Op::Not, &[x]) => limbs(x).map(|limb| !limb),
        (Op::Neg, &[x]) => [!limbs(x)[0] + carried(limbs(x)[1].is_zero()), -limbs(x)[1]],
        (Op::Result, &[x]) => limbs(x),
        (Op::ZExt, &[x]) if x.width() <= half => [Term::new(half, 0), if x.width() < half { x.zext(half) } else { x }],
        (Op::SExt, &[x]) if x.width() == half => [x.is_negative().select(x.all_ones(), x.zero()), x],
        (Op::Concat, &[x, y]) if x.width() == y.width() => [x, y],
        _ => return None,
    };
    Some(both(limbs(Term(term)), parts))
}
