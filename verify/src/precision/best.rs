//! The best result of one case.

use soundbits_domain::{Bits, Word};
use soundbits_transfer::Shape;

use crate::kernel::Cache;
use crate::{Known, Operation};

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
    pub inputs: Vec<Bits>,
    /// The operation's result.
    pub value: Bits,
}

impl Best {
    /// The best result, if the bounds meet.
    pub fn exact(&self) -> Option<Known> {
        (self.seen == self.bound).then_some(self.bound)
    }

    /// The bits that were shown neither to be fixed nor to vary.
    pub fn unsettled(&self) -> Bits {
        if self.bound.is_empty() { self.bound.ones().zero() } else { self.bound.unknown() & self.seen.known() }
    }
}

/// The best result for `operands`, which are as for [`Rule::eval`](crate::Rule::eval).
///
/// Where that is not plain from the operation alone, it proves the operation's shipped rule at
/// this width, or finds the proof in the `cache` that it is given, and searches with its help.
pub fn best(_operation: &Operation, _operands: &[Known], _shape: Shape, _cache: Option<Cache>) -> Best {
    unimplemented!("best results are not built yet")
}
