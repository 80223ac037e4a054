//! The best result of one case.

use soundbits_corpus::Few;
use soundbits_domain::{Abstract, Bits, Word};
use soundbits_transfer::{Shape, Signature};

use super::proofs::Proofs;
use super::search::{Effort, Search, with_choice};
use crate::kernel::Cache;
use crate::{Known, Operation, Rule};

/// For one case that someone is waiting for.
const THOROUGH: Effort = Effort { splits: 20_000, enumerated_bits: 22, budget: 10_000_000 };

/// The best result, or bounds on it: it contains `seen`, and is within `bound`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Best {
    /// The join of the witnesses' values. Each of its unknown bits does vary.
    pub seen: Known,
    /// Contains every defined result. Each of its known bits is fixed.
    pub bound: Known,
    /// A few concrete runs, whose values join to `seen`.
    pub witnesses: Vec<Witness>,
}

/// A concrete run with a defined result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Witness {
    /// A member of each operand that is read, and then the signature's choice.
    pub inputs: Few<Bits>,
    /// The operation's result.
    pub value: Bits,
}

impl Best {
    /// The best result, if the bounds meet.
    pub fn exact(&self) -> Option<Known> {
        (self.seen == self.bound).then_some(self.bound)
    }

    /// The bits that were shown neither to be fixed nor to vary. While it is not known whether
    /// there is any defined result, that is all of them.
    pub fn unsettled(&self) -> Bits {
        match (self.bound.is_empty(), self.seen.is_empty()) {
            (true, _) => self.bound.ones().zero(),
            (_, true) => self.bound.ones().all_ones(),
            _ => self.bound.unknown() & self.seen.known(),
        }
    }

    /// Keeps a defined run if it shows something new.
    #[inline]
    pub(super) fn note(&mut self, inputs: &[Bits], value: Bits) {
        if !self.seen.contains(value) {
            self.seen = self.seen.join(Known::constant(value));
            self.witnesses.push(Witness { inputs: inputs.iter().copied().collect(), value });
        }
    }
}

/// The best result for `operands`, which are as for [`Rule::eval`]. The witnesses of an operation
/// that folds are runs of its two-operand step, on a member of one operand.
///
/// With a `cache`, a case that is too large to enumerate first has the operation's shipped rule
/// proved at this width, or finds the proof there, and is then searched with that rule's help.
pub fn best(operation: &Operation, operands: &[Known], shape: Shape, cache: Option<Cache>) -> Best {
    let alone = settle(operation, operands, shape, &[], Effort { budget: 0, ..THOROUGH });
    if alone.exact().is_some() {
        return alone;
    }
    let proofs = cache.map(|cache| Proofs::for_operation(operation, shape, cache));
    let proved = proofs.as_ref().map_or(Vec::new(), |proofs| proofs.proved(operation, None, shape));
    settle(operation, operands, shape, &proved, THOROUGH)
}

fn settle(operation: &Operation, operands: &[Known], shape: Shape, proved: &[&Rule], effort: Effort) -> Best {
    let none = Known::empty(operation.signature.result.at(shape));
    let mut best = Best { seen: none, bound: none, witnesses: Vec::new() };
    for inputs in parts(operation.signature, operands, shape) {
        let mut search = Search::new(operation, shape, proved, inputs);
        search.settle(effort);
        let part = search.finish();
        best.bound = best.bound.join(part.bound);
        part.witnesses.into_iter().for_each(|witness| best.note(&witness.inputs, witness.value));
    }
    best
}

/// Sets of inputs, none of them empty, that together give every result.
fn parts(signature: Signature, operands: &[Known], shape: Shape) -> Vec<Few<Known>> {
    let bit = |value| Known::constant(Bits::new(1, value));
    let unread = Known::constant(Bits::new(shape.width, 0));
    let mut parts = match (signature.selector, operands) {
        _ if signature.folds => operands.iter().map(|&taken| Few::from_iter([taken, unread, bit(1)])).collect(),
        (Some(_), &[condition, then, otherwise]) => {
            vec![
                Few::from_iter([condition.meet(bit(1)), then, unread]),
                Few::from_iter([condition.meet(bit(0)), unread, otherwise]),
            ]
        }
        _ => vec![with_choice(signature, operands, shape)],
    };
    parts.retain(|inputs: &Few<Known>| !inputs.iter().any(|input| input.is_empty()));
    parts
}
