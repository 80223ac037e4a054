//! What it means for a rule to have a property.

use soundbits_domain::{Boolean, Outcome, Packed, Word};
use soundbits_kernel::term::{Prop, Term};
use soundbits_transfer::Shape;

use crate::Rule;
use crate::rule::program::{FIRST_CHOICE, Terms};

/// What can be claimed of a rule.
#[derive(Clone, Copy)]
pub enum Property<'a> {
    /// Its result admits every defined run on members of its operands.
    Sound,
    /// Wherever there is such a run, its result is as precise as this other rule's.
    AsPreciseAs(&'a Rule),
}

/// That the conclusion holds whenever the hypothesis does.
#[derive(Clone)]
pub struct Obligation {
    /// The rule takes the operands, they contain the concrete inputs, and those have a defined outcome.
    pub hypothesis: Prop,
    /// The result has the property.
    pub conclusion: Prop,
    /// What the operation gives for the inputs.
    pub outcome: Outcome<Term>,
    /// The words of the result.
    pub result: Vec<Term>,
    /// What must hold whatever the inputs are: that code which can fail does not, on any operands that it takes.
    pub safety: Option<Prop>,
}

impl Obligation {
    /// That `rule` has the property for all operands at `shape`. A black box has no obligation.
    pub fn of(rule: &Rule, property: Property, shape: Shape) -> Option<Self> {
        let (operands, inputs) = rule.variables(shape);
        let (signature, takes) = (rule.operation.signature, rule.assumption(&operands, &inputs));
        let outcome = rule.operation.apply_symbolic(&inputs, shape);
        let run = rule.terms(&operands, shape, FIRST_CHOICE)?;
        let widths = [outcome.value.width(), run.result.width];
        assert_eq!(widths, [signature.result.at(shape); 2], "a result has the wrong width");
        let (conclusion, safety) = match property {
            Property::Sound => {
                let safety = run.can_fail().then(|| takes.map_or(run.is_safe(), |takes| takes.implies(run.is_safe())));
                (rule.result.admits_symbolic(&run.result, &inputs, outcome.value), safety)
            }
            Property::AsPreciseAs(other) => {
                let theirs = run_after(&run, other, &operands, shape)?;
                let are_safe = [&run, &theirs].into_iter().filter(|run| run.can_fail()).map(Terms::is_safe);
                let is_as_precise = rule.result.is_as_precise_symbolic(&run.result, &theirs.result);
                (are_safe.fold(is_as_precise, |all, next| all & next), None)
            }
        };
        // An operand that is not read may be empty, but precision is measured where none is.
        let may_be_empty = signature.selector.is_some() && matches!(property, Property::Sound);
        let memberships = operands.iter().zip(&rule.operands).enumerate().map(|(index, (operand, domain))| {
            let is_member = domain.contains_symbolic(operand, inputs[index]);
            if may_be_empty { signature.reads(index, &inputs).implies(is_member) } else { is_member }
        });
        let hypothesis = Prop::all(memberships.chain(takes).chain([outcome.defined]));
        Some(Self { hypothesis, conclusion, outcome, result: run.result.words.to_vec(), safety })
    }

    /// The claim as one truth value.
    pub fn statement(&self) -> Prop {
        let holds = self.hypothesis.implies(self.conclusion);
        self.safety.map_or(holds, |safety| safety & holds)
    }
}

/// The run of `other`, which chooses its arbitrary values apart from those of `run`.
pub(super) fn run_after(run: &Terms, other: &Rule, operands: &[Packed<Term>], shape: Shape) -> Option<Terms> {
    other.terms(operands, shape, FIRST_CHOICE + run.choices.len())
}
