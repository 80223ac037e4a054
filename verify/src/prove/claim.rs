//! An obligation, with the hints that a search for its proof goes by.

use soundbits_domain::contract::Hint;
use soundbits_domain::{Domain, Outcome, Packed, ProductDomain, Word};
use soundbits_kernel::term::{Formula, Id, Prop, Term, calls};
use soundbits_transfer::{Opcode, Shape};

use super::obligation::{Obligation, Property, run_after};
use super::view::{View, is_bitwise};
use crate::Rule;
use crate::rule::program::{FIRST_CHOICE, Terms};

pub struct Claim {
    pub name: String,
    /// A rule's operation, the rule itself, and the names of its operands' and its result's domains. A helper has none.
    pub operation: Option<Opcode>,
    pub rule: Option<(Rule, Shape)>,
    pub domains: Vec<&'static str>,
    pub hint: Hint,
    pub obligation: Obligation,
    /// The width of the first concrete input.
    pub input_width: u32,
    /// The calls by contract that its result was built from.
    pub calls: Vec<Call>,
    pub subject: Subject,
}

/// What a claim is about.
pub enum Subject {
    /// A generic function.
    Function,
    Program(Box<ProgramRun>),
    /// Two rules' results.
    Pair(Box<[Packed<Term>; 2]>),
}

pub struct ProgramRun {
    pub terms: Terms,
    /// What is assumed of its operands.
    pub takes: Prop,
}

impl Claim {
    /// Runs `rule` again, with witnesses, to see how its `obligation` was built.
    pub fn of(rule: &Rule, property: Property, shape: Shape, obligation: Obligation) -> Self {
        let (mut operands, inputs) = rule.variables(shape);
        if let Property::Sound = property {
            operands.iter_mut().zip(&inputs).for_each(|(operand, &input)| operand.witness = Some(input));
        }
        let (run, calls) =
            calls::recorded(|| rule.terms(&operands, shape, FIRST_CHOICE).expect("it has an obligation"));
        let (name, subject) = match property {
            Property::AsPreciseAs(other) => {
                let theirs = run_after(&run, other, &operands, shape).expect("it has an obligation");
                (format!("{} against {}", rule.name, other.name), Subject::Pair([run.result, theirs.result].into()))
            }
            Property::Sound if rule.is_interpreted() => {
                let takes = Prop::all(rule.assumption(&operands, &inputs));
                (rule.name.clone(), Subject::Program(ProgramRun { terms: run, takes }.into()))
            }
            Property::Sound => (rule.name.clone(), Subject::Function),
        };
        let domains = Vec::from_iter(rule.domains().map(|domain| domain.name()));
        Self {
            name,
            operation: rule.operation.opcode,
            rule: Some((rule.clone(), shape)),
            // A rule on products only hands its parts to their rules.
            hint: if domains.contains(&ProductDomain::NAME) { Hint::Wiring } else { Hint::None },
            domains,
            obligation,
            input_width: inputs[0].width(),
            calls: calls.into_iter().map(Call::from).collect(),
            subject,
        }
    }

    /// Whether the conclusion only compares the operation's result, and looks at none of its bits.
    pub fn is_on_sizes(&self) -> bool {
        let (value, conclusion) = (self.obligation.outcome.value.0, self.obligation.conclusion);
        let uses = View::new([conclusion], &[value]).depending_on(|term| term == value);
        !uses.into_iter().any(|term| is_bitwise(term) && term.node().width > 1)
    }

    /// Whether it, or any helper below it, has this hint.
    pub fn rests_on(&self, hint: Hint) -> bool {
        self.hint == hint || self.calls.iter().any(|call| call.contract.rests_on(hint))
    }
}

/// One use of a helper.
pub struct Call {
    /// The helper's contract, over variables of its own.
    pub contract: Claim,
    /// What those variables are in this call: the operands' words, and then their witnesses.
    pub arguments: Vec<Term>,
    /// The meaning for those witnesses. The result stands for its value.
    pub outcome: Outcome<Term>,
}

impl From<calls::Call> for Call {
    fn from(call: calls::Call) -> Self {
        let calls::Contract { name, hint, hypothesis, conclusion, outcome, result, input_width, calls } = call.contract;
        let contract = Claim {
            name,
            operation: None,
            rule: None,
            domains: Vec::new(),
            hint,
            obligation: Obligation { hypothesis, conclusion, outcome, result, safety: None },
            input_width,
            calls: calls.into_iter().map(Self::from).collect(),
            subject: Subject::Function,
        };
        Self { contract, arguments: call.arguments, outcome: call.outcome }
    }
}

impl Call {
    /// The words of the helper's result.
    pub fn result(&self) -> Vec<Id> {
        let arguments: Vec<Id> = self.arguments.iter().map(|argument| argument.0).collect();
        self.contract.obligation.result.iter().map(|&word| Formula::of(word).substitute(&arguments)).collect()
    }
}
