//! The search for the best result of an operation, whichever engine makes it.

use soundbits_domain::Bits128;
use soundbits_transfer::Shape;

use super::bracket::Bracket;
use crate::{Rule, Value};

#[derive(Clone, Copy)]
pub struct Case<'a> {
    /// Gives the operation and the domains. It is not believed.
    pub rule: &'a Rule,
    pub shape: Shape,
    /// As for [`Rule::eval`].
    pub operands: &'a [Value],
    /// Rules that are proved for the operation at this shape.
    pub proved: &'a [&'a Rule],
}

/// How hard to try.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// For one of many samples.
    Quick,
    /// For one of a report's many counterexamples: every means, but few queries.
    Brief,
    /// For one case that someone is waiting for.
    Thorough,
}

pub trait CaseSearch {
    /// Starts from a run that is known to be defined, on exactly the operands of the signature.
    fn start_from(&mut self, inputs: &[Bits128]);
    /// Takes each means but the solver in turn, cheapest first.
    fn explore(&mut self, effort: Effort);
    /// `budget` is for each query.
    fn ask_solver(&mut self, effort: Effort, budget: u32);
    /// Whether the best result is known.
    fn is_settled(&self) -> bool;
    /// Whether a sound result is known that is as precise as `result`.
    fn bears_out(&self, result: &Value) -> bool;
    fn finish(self: Box<Self>) -> Bracket;
}
