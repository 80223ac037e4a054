//! What "sound" means.

use soundbits_domain::{Abstract, Boolean, Outcome, Packed, Word};
use soundbits_transfer::Shape;

use crate::Rule;
use crate::program::unpacked;
use crate::term::{Prop, Term};

/// The claim that a result contains the outcome whenever the hypothesis holds.
#[derive(Clone)]
pub struct Obligation {
    /// The operands contain the concrete inputs, and those have a defined outcome.
    pub hypothesis: Prop,
    /// The result contains the outcome.
    pub conclusion: Prop,
    /// What the operation gives for the inputs.
    pub outcome: Outcome<Term>,
    /// The words of the result.
    pub result: Vec<Term>,
    /// For a compiled rule: that it takes the operands, and that it is safe, which must follow from that alone.
    pub safety: Option<(Prop, Prop)>,
}

impl Obligation {
    /// The most general operands and inputs for `rule`.
    pub fn variables(rule: &Rule, shape: Shape) -> (Vec<Packed<Term>>, Vec<Term>) {
        let mut numbers = 0..;
        rule.fill(shape, |width| Term::variable(numbers.next().unwrap(), width))
    }

    /// That `rule` is sound for all operands at `shape`. A black box has no obligation.
    pub fn of(rule: &Rule, shape: Shape) -> Option<Self> {
        let (operands, inputs) = Self::variables(rule, shape);
        let signature = rule.operation.signature;
        let memberships = operands.iter().zip(&rule.operands).enumerate().map(|(index, (operand, domain))| {
            let is_member = domain.contains_symbolic(operand, inputs[index]);
            signature.selector.map_or(is_member, |_| signature.reads(index, &inputs).implies(is_member))
        });
        let (outcome, result) = (rule.operation.apply_symbolic(&inputs, shape), rule.apply_terms(&operands, shape)?);
        assert_eq!(
            [outcome.value.width(), result.width],
            [signature.result.at(shape); 2],
            "a result has the wrong width"
        );
        let conclusion = rule.result.admits_symbolic(&result, &inputs, outcome.value);
        let takes = (rule.is_compiled() || signature.plain_amount.is_some()).then(|| rule.takes(&unpacked(&operands)));
        let safety = takes.zip(rule.terms(shape).map(|terms| terms.is_safe()));
        Some(Self { safety, ..Self::new(memberships.chain(takes), outcome, conclusion, result.words.to_vec()) })
    }

    /// A helper's contract. Each of `memberships` ties an operand to its concrete input.
    pub fn of_helper(
        memberships: impl Iterator<Item = Prop>,
        outcome: Outcome<Term>,
        result: impl Abstract<Term>,
    ) -> Self {
        let mut words = Vec::new();
        result.map_words(|word| {
            words.push(word);
            word
        });
        Self::new(memberships, outcome, result.contains(outcome.value), words)
    }

    fn new(
        memberships: impl Iterator<Item = Prop>,
        outcome: Outcome<Term>,
        conclusion: Prop,
        result: Vec<Term>,
    ) -> Self {
        Self { hypothesis: Prop::all(memberships.chain([outcome.defined])), conclusion, outcome, result, safety: None }
    }

    /// The claim as one truth value.
    pub fn statement(&self) -> Prop {
        let is_sound = self.hypothesis.implies(self.conclusion);
        self.safety.map_or(is_sound, |(takes, is_safe)| takes.implies(is_safe) & is_sound)
    }
}
