//! Checks claimed results, which often takes less than finding the best one.

use soundbits_transfer::Shape;

use super::Bracket;
use super::sample::QUICK;
use super::search::{Search, with_choice};
use super::survey::{Extent, Survey};
use crate::{Rule, Trial, Value};

/// Bounds on the best result. They are narrowed only if the `proved` rules do not bear all the `claims` out.
pub(crate) fn check(rule: &Rule, shape: Shape, proved: &[&Rule], trial: &Trial, claims: &[Value]) -> Bracket {
    if let Some(operands) = rule.known_operands(&trial.operands) {
        let operation = &rule.operation;
        let mut search = Search::new(operation, shape, proved, with_choice(operation.signature, &operands, shape));
        search.try_member(&trial.inputs);
        if !claims.iter().filter_map(Value::as_known).all(|claim| search.best.bound.is_within(claim)) {
            search.settle(QUICK);
        }
        return search.finish().into();
    }
    let mut survey = Survey::new(rule, shape, proved, &trial.operands);
    survey.try_member(0, trial.inputs.clone());
    survey.cover();
    if !claims.iter().all(|claim| survey.found.bears_out(claim)) {
        survey.settle(Extent::QUICK);
    }
    survey.found
}
