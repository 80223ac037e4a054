//! Rules that only pass values from one contract to the next, as those of the product domain do.

use std::iter::successors;

use itertools::Itertools;
use soundbits_domain::Boolean;

use crate::prove::claim::{Call, Claim};
use crate::prove::goal::{Goal, Proof, Stuck, or_else};
use crate::prove::prover::Prover;
use crate::prove::view::View;
use soundbits_kernel::Method;
use soundbits_kernel::term::{Id, Op, Prop};

/// As many as a select has: one in its meaning, and two in its rule.
const MAX_CONDITIONS: usize = 3;

/// Hides every comparison of words. What is left is plain logic, and the same query at every width.
pub fn derive(prover: &Prover, claim: &Claim) -> Proof {
    let facts = claim.calls.iter().map(|call| prover.contract(claim, call)).collect::<Result<Vec<_>, _>>()?;
    let goal = Goal::new(&claim.name, claim.obligation.statement()).given(facts);
    let comparisons: Vec<Id> = goal.view().with_ops(&[Op::Eq, Op::Ult, Op::Slt]).collect();
    let by_logic = prover.by(Method::BitBlast, &goal.clone().hiding(comparisons));
    or_else(by_logic, || by_arms(prover, claim, goal.hiding(claim.calls.iter().flat_map(Call::result))))
}

/// Where the outcome or the result is a choice between arms, takes each way to choose in turn. The
/// solver then sees the very comparisons that the contracts speak of.
fn by_arms(prover: &Prover, claim: &Claim, goal: Goal) -> Proof {
    let result = claim.obligation.result[0].0;
    let is_own_mark = result.node().op == Op::Result && !goal.opaque.contains(&result);
    let result = result.arguments().find(|_| is_own_mark).unwrap_or(result);
    let choices = [claim.obligation.outcome.value.0, result].into_iter().flat_map(conditions);
    let ways: Vec<[Prop; 2]> = choices.map(|condition| [condition, !condition]).collect();
    if !(1..=MAX_CONDITIONS).contains(&ways.len()) {
        return prover.discharge(goal);
    }
    // Each operand's words and each input are in the statement, so these are numbered without a gap.
    let all = View::new([goal.statement], &[]);
    let variables = all.with_ops(&[Op::Var]).sorted_by_key(|variable| variable.node().immediate).collect_vec();
    // A compound condition only picks the quicker of two sound arms, so what it says does not matter.
    let compound = ways.iter().map(|way| way[0].0).filter(|condition| condition.node().op == Op::And).collect_vec();
    let goal = goal.hiding(compound.clone());
    let cases = ways.into_iter().multi_cartesian_product().map(|way| {
        let case = Goal { statement: Prop::all(way).implies(goal.statement), ..goal.clone() };
        Ok(prover.by(Method::Algebra, &case)?.at(variables.iter().copied()))
    });
    let cases = cases.collect::<Result<Vec<_>, Stuck>>()?;
    let all_ways = Goal::new(&claim.name, goal.statement).given(cases);
    prover.by(Method::BitBlast, &all_ways.hiding([goal.statement]).hiding(compound))
}

/// The conditions of a chain of choices, each in the last arm of the one before.
fn conditions(word: Id) -> impl Iterator<Item = Prop> {
    let chain = successors(Some(word), |word| word.arguments().last()).take_while(|word| word.node().op == Op::Ite);
    chain.flat_map(|choice| choice.arguments().next()).map(Prop)
}
