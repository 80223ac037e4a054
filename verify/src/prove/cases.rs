//! Concrete cases, and their place among an obligation's variables.

use soundbits_corpus::{Case, Cases, Sampler};
use soundbits_domain::{Bits, Word};
use soundbits_transfer::Shape;

use crate::Operation;

/// Cases with a defined result, for as long as any are found.
pub fn cases(operation: &Operation, shape: Shape, seed: u64) -> impl Iterator<Item = Case> {
    let cases = Cases { sampler: Sampler::Varied, signature: operation.signature, shape, seed };
    (0..).map_while(move |index| cases.get(index, |inputs| operation.apply(inputs, shape).defined))
}

/// The case in which the obligation's variables have these values.
pub fn from_values(operation: &Operation, shape: Shape, values: &[u128]) -> Case {
    let mut values = values.iter();
    let (operands, inputs) = operation.fill(shape, |width| Bits::new(width, values.next().map_or(0, |&v| v as u64)));
    Case { operands: operands.into_iter().collect(), inputs: inputs.into_iter().collect() }
}

/// The values of the obligation's variables in this case.
pub fn values(case: &Case) -> Vec<u128> {
    let masks = case.operands.iter().flat_map(|operand| [operand.zeros(), operand.ones()]);
    masks.chain(case.inputs.iter().copied()).map(|word| word.unsigned().into()).collect()
}
