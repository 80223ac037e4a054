//! Concrete cases, and their place among an obligation's variables.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use soundbits_domain::{Bits, Word};
use soundbits_transfer::Shape;

use crate::{Known, Operation, Rule};

/// Abstract operands, and concrete inputs for them.
#[derive(Clone)]
pub struct Case {
    pub operands: Vec<Known>,
    pub inputs: Vec<Bits>,
}

impl Case {
    /// From the values of the obligation's variables.
    pub fn of(rule: &Rule, shape: Shape, values: &[u128]) -> Self {
        let mut values = values.iter();
        let (operands, inputs) =
            rule.operation.fill(shape, |width| Bits::new(width, values.next().map_or(0, |&v| v as u64)));
        Self { operands, inputs }
    }

    /// The values of the obligation's variables.
    pub fn values(&self) -> Vec<u128> {
        let masks = self.operands.iter().flat_map(|operand| [operand.zeros(), operand.ones()]);
        masks.chain(self.inputs.iter().copied()).map(|word| word.unsigned().into()).collect()
    }
}

/// Endless cases whose operands contain their inputs. The result may be undefined.
pub fn cases(operation: &Operation, shape: Shape, seed: u64) -> impl Iterator<Item = Case> {
    let signature = operation.signature;
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut word = move |width: u32| {
        let [a, b, c] = [(); 3].map(|()| Bits::new(width, random.random()));
        let shift = random.random_range(0..width);
        [a, a >> shift, !(a >> shift), a << shift, a & b & c, a.one() << shift, a.zero(), a.all_ones()]
            [random.random_range(0..8)]
    };
    std::iter::repeat_with(move || {
        let inputs: Vec<Bits> = signature.inputs().map(|size| word(size.at(shape))).collect();
        let operands = inputs[..signature.operands.len()].iter().map(|&x| Known::from_value(x, word(x.width())));
        Case { operands: operands.collect(), inputs }
    })
}
