//! What is found of a rule.

use std::time::Duration;

use soundbits_transfer::Shape;

use super::counterexample::Counterexample;
use crate::Value;
use crate::rule::fault::Fault;

/// The answer for one rule at one shape.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "there is one for each query at most, and a query costs far more")]
pub enum Verdict {
    /// Z3 showed that it has the property for all operands.
    Proved,
    /// It is unsound.
    Refuted(Counterexample),
    /// It is not optimal, or not monotone.
    Lapses(Box<Lapse>),
    /// Neither could be shown, for this reason.
    Undecided(String),
    /// A black box that passed this many cases. It is not proved.
    Tested(u64),
}

/// Operands on which a rule was run natively, and says less than it could.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lapse {
    /// They have a defined result.
    pub operands: Vec<Value>,
    /// The rule's result.
    pub result: Value,
    /// A sound result that says more, or else the rule's own for the `wider` operands.
    pub better: Value,
    /// For monotonicity, operands with all the members of the others.
    pub wider: Vec<Value>,
}

/// The result for one rule at one shape.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The rule's position in the list that was given.
    pub rule: usize,
    /// The widths.
    pub shape: Shape,
    /// What was found.
    pub verdict: Verdict,
    /// The panic or the limit that left it undecided, if one did.
    pub fault: Option<Fault>,
    /// Whether the proof came from the cache.
    pub cached: bool,
    /// The processor time that it took, with any lemmas that it was the first to need.
    pub time: Duration,
}
