//! Counterexamples, replayed natively and shrunk.

use soundbits_corpus::Case;
use soundbits_domain::{Bits, Word};
use soundbits_transfer::Shape;

use crate::{Known, Rule};

/// Operands on which a rule was run natively and was wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counterexample {
    /// The widths.
    pub shape: Shape,
    /// The abstract operands.
    pub operands: Vec<Known>,
    /// A member of each operand, and then the signature's choice if it has one.
    pub inputs: Vec<Bits>,
    /// The rule's result.
    pub claimed: Known,
    /// The operation's result for `inputs`, which `claimed` does not contain.
    pub actual: Bits,
    /// The lowest bit in which the two disagree.
    pub wrong_bit: u32,
}

impl Counterexample {
    /// Runs the rule on `case`. If it is wrong, shrinks the case for as long as it stays wrong.
    pub(crate) fn replay(rule: &Rule, shape: Shape, case: &Case) -> Option<Self> {
        let is_wrong = |case: &Case| rule.is_refuted_by(&case.operands, &case.inputs, shape);
        let Case { operands, inputs } = shrink(case, is_wrong)?;
        let (claimed, actual) = (rule.apply(&operands, shape), rule.operation.apply(&inputs, shape).value);
        let wrong = actual & claimed.zeros() | !actual & claimed.ones();
        let (operands, inputs) = (operands.to_vec(), inputs.to_vec());
        Some(Self { shape, operands, inputs, claimed, actual, wrong_bit: wrong.unsigned().trailing_zeros() })
    }
}

/// If `case` has the property, a case that has it too and that no step makes simpler.
pub(crate) fn shrink(case: &Case, has_property: impl Fn(&Case) -> bool) -> Option<Case> {
    let first = has_property(case).then(|| case.clone());
    std::iter::successors(first, |case| simpler(case).find(&has_property)).last()
}

/// Cases with fewer unknown bits or smaller inputs, the boldest steps first.
fn simpler(case: &Case) -> impl Iterator<Item = Case> {
    let change = |index: usize, input: Bits, unknown: Bits| {
        let mut changed = case.clone();
        changed.inputs[index] = input;
        changed.operands[index] = Known::from_value(input, unknown);
        changed
    };
    let for_operand = move |index: usize| {
        let (input, unknown) = (case.inputs[index], case.operands[index].unknown());
        let bits = (0..input.width()).rev().map(move |bit| input.one() << bit);
        let cleared = [input.all_ones()].into_iter().chain(bits);
        let steps = cleared.flat_map(move |mask| [(input, unknown & !mask), (input & !mask, unknown)]);
        let steps = steps.chain([(input >> 1, unknown >> 1)]);
        steps.filter(move |&step| step != (input, unknown)).map(move |(input, unknown)| change(index, input, unknown))
    };
    (0..case.operands.len()).flat_map(for_operand)
}
