//! What "sound" means.

use soundbits_domain::{Abstract, Boolean, KnownBits, Outcome, Word};
use soundbits_transfer::Shape;

use crate::Rule;
use crate::term::{Prop, Term};

/// The claim that a result contains the outcome whenever the hypothesis holds.
#[derive(Clone)]
pub struct Obligation {
    /// The operands contain the concrete inputs, and those have a defined outcome.
    pub hypothesis: Prop,
    /// The result contains the outcome.
    pub conclusion: Prop,
    /// The outcome's value.
    pub value: Term,
    /// The words of the result.
    pub result: Vec<Term>,
}

impl Obligation {
    /// For a `result` of any domain. Each of `memberships` ties an operand to its concrete input.
    pub fn new(memberships: impl Iterator<Item = Prop>, outcome: Outcome<Term>, result: impl Abstract<Term>) -> Self {
        let mut words = Vec::new();
        result.map_words(|word| {
            words.push(word);
            word
        });
        Self {
            hypothesis: Prop::all(memberships.chain([outcome.defined])),
            conclusion: result.contains(outcome.value),
            value: outcome.value,
            result: words,
        }
    }

    /// The most general operands and inputs for `rule`.
    pub fn variables(rule: &Rule, shape: Shape) -> (Vec<KnownBits<Term>>, Vec<Term>) {
        let mut numbers = 0..;
        rule.operation.fill(shape, |width| Term::variable(numbers.next().unwrap(), width))
    }

    /// That `rule` is sound for all operands at `shape`. A black box has no obligation.
    pub fn of(rule: &Rule, shape: Shape) -> Option<Self> {
        let (operands, inputs) = Self::variables(rule, shape);
        let signature = rule.operation.signature;
        let memberships = operands.iter().enumerate().map(|(index, operand)| match signature.selector {
            Some(_) => signature.reads(index, &inputs).implies(operand.contains(inputs[index])),
            None => operand.contains(inputs[index]),
        });
        let outcome = rule.operation.apply_symbolic(&inputs, shape);
        assert_eq!(outcome.value.width(), signature.result.at(shape), "the meaning does not fit its signature");
        Some(Self::new(memberships, outcome, rule.apply_symbolic(&operands, shape)?))
    }

    /// The claim as one truth value.
    pub fn statement(&self) -> Prop {
        self.hypothesis.implies(self.conclusion)
    }
}
