//! Counterexamples, replayed natively and shrunk.

use soundbits_domain::Bits;
use soundbits_transfer::Shape;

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
}

impl Counterexample {
    /// Runs the rule on `trial`. If it is wrong, shrinks the trial for as long as it stays wrong.
    pub(crate) fn replay(rule: &Rule, shape: Shape, trial: &Trial) -> Option<Self> {
        let Trial { operands, inputs } =
            trial.shrink(|trial| rule.is_refuted_by(&trial.operands, &trial.inputs, shape))?;
        let (claimed, actual) = (rule.apply_values(&operands, shape), rule.operation.apply(&inputs, shape).value);
        Some(Self { shape, operands, inputs: inputs.to_vec(), claimed, actual })
    }

    /// For a claim of known bits, the lowest one that is wrong.
    pub fn wrong_bit(&self) -> Option<u32> {
        let claimed = self.claimed.as_known()?;
        Some((self.actual & claimed.zeros() | !self.actual & claimed.ones()).unsigned().trailing_zeros())
    }
}
