//! Counterexamples, replayed natively and shrunk.

use soundbits_domain::{Bits128, Run};
use soundbits_transfer::Shape;

use crate::rule::program::{Defect, FIRST_CHOICE, Halt};
use crate::{Location, Rule, Trial, Value};
use soundbits_kernel::term::Formula;

/// Operands on which a rule was run natively and was wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counterexample {
    /// The widths.
    pub shape: Shape,
    /// The abstract operands.
    pub operands: Vec<Value>,
    /// A member of each operand, and then the signature's choices.
    pub inputs: Vec<Bits128>,
    /// The rule's result.
    pub claimed: Value,
    /// The operation's result for `inputs`, which `claimed` does not admit.
    pub actual: Bits128,
    /// What went wrong in a compiled rule, if more than its result did. Then `actual` may not be defined.
    pub defect: Option<Defect>,
    /// The arbitrary values that a compiled rule's run took, unless they are all zero.
    pub choices: Vec<u128>,
    /// What a compiled rule's machine code does for the operands, in words, if it has that.
    pub machine_code: Option<String>,
    /// The line of a compiled rule that went wrong, or gave the wrong value, if that can be told.
    pub blamed: Option<Location>,
}

impl Counterexample {
    /// Runs the rule on `trial`. If it is wrong, shrinks the trial for as long as it stays wrong.
    pub(crate) fn replay(rule: &Rule, shape: Shape, trial: &Trial) -> Option<Self> {
        let Trial { operands, inputs } =
            trial.shrink(|trial| rule.is_refuted_by(&trial.operands, &trial.inputs, shape))?;
        let (claimed, actual) =
            (rule.apply_without_terms(&operands, shape), rule.operation.apply(&inputs, shape).value);
        let defect = if let Some(Halt::Defect(defect)) = rule.halt(&operands) { Some(defect) } else { None };
        // Shrinking goes by a program's term, and the interpreter has the last word.
        if rule.is_interpreted() && claimed.admits(Run { inputs: &inputs, value: actual }) {
            return None;
        }
        // Machine code may get away with a defect, and must agree on any other result.
        let machine_code = match (rule.replay([&operands[..]].into_iter()), &defect) {
            (None, _) => None,
            (Some(Ok(results)), Some(_)) => Some(format!("gives {}", results[0])),
            (Some(Err(ending)), Some(_)) => Some(ending),
            (Some(Ok(results)), None) if results[0] == claimed => Some("gives the same result".into()),
            (Some(_), None) => return None,
        };
        let blamed = defect.as_ref().map_or_else(|| rule.blame(&operands, actual), |defect| defect.location.clone());
        let (inputs, choices) = (inputs.to_vec(), Vec::new());
        Some(Self { shape, operands, inputs, claimed, actual, defect, choices, machine_code, blamed })
    }

    /// Likewise, where the variables of the rule's obligation have these values.
    pub(super) fn of_model(rule: &Rule, shape: Shape, model: &[u128]) -> Option<Self> {
        let trial = Trial::from_variables(rule, shape, model);
        Self::replay(rule, shape, &trial).or_else(|| {
            let choices = choices_in(rule, shape, model)?;
            Some(Self { choices: choices.clone(), ..Self::replay(&rule.with_choices(choices), shape, &trial)? })
        })
    }

    /// The facts of the claim that are wrong, if it has several.
    pub fn broken_facts(&self) -> Vec<String> {
        let facts = self.defect.is_none().then(|| self.claimed.domain.broken_facts(&self.claimed.packed, self.actual));
        facts.unwrap_or_default()
    }

    /// The lowest bit that is wrong, if the claim speaks of single bits.
    pub fn wrong_bit(&self) -> Option<u32> {
        self.claimed.domain.wrong_bit(&self.claimed.packed, self.actual).filter(|_| self.defect.is_none())
    }
}

/// The arbitrary values that a run takes, if it takes any, where the variables have these values.
fn choices_in(rule: &Rule, shape: Shape, model: &[u128]) -> Option<Vec<u128>> {
    let terms = rule.terms(&rule.variables(shape).0, shape, FIRST_CHOICE).filter(|terms| !terms.choices.is_empty())?;
    let mut values = model.to_vec();
    values.resize(FIRST_CHOICE + terms.choices.len(), 0);
    let asked = terms
        .choices
        .iter()
        .zip(&values[FIRST_CHOICE..])
        .filter(|&(&is_asked, _)| Formula::of(is_asked).eval(&values) == 1);
    Some(asked.map(|(_, &value)| value).collect())
}
