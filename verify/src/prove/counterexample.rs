//! Counterexamples, replayed natively and shrunk.

use soundbits_domain::{Bits, Run};
use soundbits_transfer::Shape;

use crate::program::{Defect, Halt};
use crate::{Rule, Trial, Value};

/// Operands on which a rule was run natively and was wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counterexample {
    /// The widths.
    pub shape: Shape,
    /// The abstract operands.
    pub operands: Vec<Value>,
    /// A member of each operand, and then the signature's choices.
    pub inputs: Vec<Bits>,
    /// The rule's result.
    pub claimed: Value,
    /// The operation's result for `inputs`, which `claimed` does not admit.
    pub actual: Bits,
    /// What went wrong in a compiled rule, if more than its result did. Then `actual` may not be defined.
    pub defect: Option<Defect>,
    /// The arbitrary values that a compiled rule's run took, unless they are all zero.
    pub choices: Vec<u64>,
}

impl Counterexample {
    /// Runs the rule on `trial`. If it is wrong, shrinks the trial for as long as it stays wrong.
    pub(crate) fn replay(rule: &Rule, shape: Shape, trial: &Trial) -> Option<Self> {
        let Trial { operands, inputs } =
            trial.shrink(|trial| rule.is_refuted_by(&trial.operands, &trial.inputs, shape))?;
        let (claimed, actual) = (rule.apply_values(&operands, shape), rule.operation.apply(&inputs, shape).value);
        let defect = if let Some(Halt::Defect(defect)) = rule.halt(&operands) { Some(defect) } else { None };
        // Shrinking goes by a compiled rule's term, and the interpreter has the last word.
        if rule.is_compiled() && claimed.admits(Run { inputs: &inputs, value: actual }) {
            return None;
        }
        Some(Self { shape, operands, inputs: inputs.to_vec(), claimed, actual, defect, choices: Vec::new() })
    }

    /// Likewise, where the variables of the rule's obligation have these values.
    pub(super) fn of_model(rule: &Rule, shape: Shape, model: &[u128]) -> Option<Self> {
        let trial = Trial::from_variables(rule, shape, model);
        Self::replay(rule, shape, &trial).or_else(|| {
            let choices = super::compiled::choices_in(rule, shape, model)?;
            Some(Self { choices: choices.clone(), ..Self::replay(&rule.with_choices(choices), shape, &trial)? })
        })
    }

    /// For a claim of known bits, the lowest one that is wrong.
    pub fn wrong_bit(&self) -> Option<u32> {
        let claimed = self.claimed.as_known().filter(|_| self.defect.is_none())?;
        Some((self.actual & claimed.zeros() | !self.actual & claimed.ones()).unsigned().trailing_zeros())
    }
}
