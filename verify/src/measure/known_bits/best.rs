//! Bounds on the best known bits.

use soundbits_domain::{Abstract, Bits, Word};

use crate::measure::best::{Bracket, Witness};
use crate::{Known, Value};

/// The best known bits, or bounds on them: the best result contains `seen`, and is within `bound`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Best {
    /// The join of the witnesses' values. Each of its unknown bits does vary.
    pub seen: Known,
    /// Contains every defined result. Each of its known bits is fixed.
    pub bound: Known,
    /// A few concrete runs, whose values join to `seen`.
    pub witnesses: Vec<Witness>,
}

impl Best {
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
    pub fn note(&mut self, inputs: &[Bits], value: Bits) {
        if !self.seen.contains(value) {
            self.seen = self.seen.join(Known::constant(value));
            self.witnesses.push(Witness { inputs: inputs.iter().copied().collect(), value });
        }
    }
}

impl From<Best> for Bracket {
    fn from(Best { seen, bound, witnesses }: Best) -> Self {
        let seen = (!seen.is_empty()).then(|| Value::of(seen));
        Self { seen, bound: Some(Value::of(bound)), witnesses, is_vacuous: bound.is_empty() }
    }
}
