//! Cases in which a rule is not optimal.

use soundbits_transfer::Shape;

use crate::measure::best::{Bracket, brief_bracket, quick_bracket};
use crate::prove::Lapse;
use crate::{Rule, Trial, Value};

/// If the `proved` rules and concrete runs show a better result for `trial`, that of the simplest such trial that it leads to.
pub fn at(rule: &Rule, shape: Shape, proved: &[&Rule], trial: &Trial) -> Option<Box<Lapse>> {
    let lapse = |it: &Trial| {
        let is_case = rule.is_in_scope(&it.operands, &it.inputs, shape) && !it.operands.iter().any(Value::is_empty);
        is_case.then(|| against(rule, shape, &it.operands, quick_bracket(rule, shape, proved, it)))?
    };
    lapse(&trial.shrink(|it| lapse(it).is_some())?)
}

/// Likewise, if the solver shows one for these very operands.
pub fn by_solver(rule: &Rule, shape: Shape, operands: &[Value]) -> Option<Box<Lapse>> {
    against(rule, shape, operands, brief_bracket(rule, operands, shape))
}

fn against(rule: &Rule, shape: Shape, operands: &[Value], best: Bracket) -> Option<Box<Lapse>> {
    let result: Value = rule.apply(operands, shape);
    let better = best.bound.filter(|bound| !best.witnesses.is_empty() && !result.is_as_precise(bound))?;
    Some(Lapse { operands: operands.to_vec(), result, better, wider: Vec::new() }.into())
}
