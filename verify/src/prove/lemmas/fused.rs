//! A fused sum has too large a circuit to be searched together with a rule, so its classes are a lemma.

use soundbits_domain::float::Primitive;
use soundbits_domain::{Abstract, Denormals, FloatClass, FloatMode, Word};
use soundbits_kernel::Method;
use soundbits_kernel::term::{Id, Op, Prop, Term};
use soundbits_transfer::float_class::arithmetic::fma;

use super::lemma::{fact, named};
use crate::prove::goal::{Goal, Proof};
use crate::prove::prover::Prover;
use crate::prove::view::View;

/// For doubles, the lemma alone takes more than one budget. Its cases take longer in all, as each learns the multiplier anew.
const BUDGETS: u32 = 5;

/// Proves a goal that has fused sums from their classes alone.
pub fn prove(prover: &Prover, goal: &Goal, view: &View) -> Option<Proof> {
    let is_fused = |term: &Id| term.node().immediate == Primitive::Fma as u64;
    let sums = Vec::from_iter(view.with_ops(&[Op::Float]).filter(is_fused));
    let classes =
        |sum: &Id| fact(prover, "fused-sum", &Vec::from_iter(sum.arguments().map(Term)), has_its_class, at_length);
    let facts = sums.first().map(|_| sums.iter().map(classes).collect::<Result<Vec<_>, _>>())?;
    Some(facts.and_then(|facts| prover.by(Method::BitBlast, &goal.clone().given(facts).hiding(sums))))
}

fn has_its_class(operands: &[Term]) -> Prop {
    let [a, b, c] = named(operands).map(FloatClass::of);
    fma(FloatMode::new([], [Denormals::Ieee; 2]), a, b, c).contains(Term::float(
        Primitive::Fma,
        named(operands),
        a.width(),
    ))
}

fn at_length(prover: &Prover, goal: Goal, _: &[Term]) -> Proof {
    prover
        .step_within(&goal, Method::BitBlast, prover.budget.saturating_mul(BUDGETS))
        .map_err(|failure| goal.judge(failure))
}
