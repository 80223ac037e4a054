//! Bounds on the best known bits.

use soundbits_corpus::PerInput;
use soundbits_domain::{Abstract, Native};

use crate::measure::best::{Bracket, Witness};
use crate::{Known, Value};

/// The best known bits, or bounds on them: the best result contains `seen`, and is within `bound`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Best<N: Native> {
    /// The join of the witnesses' values. Each of its unknown bits does vary.
    pub seen: Known<N>,
    /// Contains every defined result. Each of its known bits is fixed.
    pub bound: Known<N>,
    /// A few concrete runs, whose values join to `seen`.
    pub witnesses: Vec<Witness>,
}

impl<N: Native> Best<N> {
    /// The bits that were shown neither to be fixed nor to vary. While it is not known whether
    /// there is any defined result, that is all of them.
    pub fn unsettled(&self) -> N {
        match (self.bound.is_empty(), self.seen.is_empty()) {
            (true, _) => self.bound.ones().zero(),
            (_, true) => self.bound.ones().all_ones(),
            _ => self.bound.unknown() & self.seen.known(),
        }
    }

    /// The bounds on the results of both.
    pub fn join(mut self, other: Self) -> Self {
        self.bound = self.bound.join(other.bound);
        for witness in other.witnesses {
            self.note(&PerInput::from_iter(witness.inputs.iter().map(|it| it.convert())), witness.value.convert());
        }
        self
    }

    /// Keeps a defined run if it shows something new.
    #[inline]
    pub fn note(&mut self, inputs: &[N], value: N) {
        if !self.seen.contains(value) {
            self.seen = self.seen.join(Known::<N>::constant(value));
            self.witnesses
                .push(Witness { inputs: inputs.iter().map(|input| input.convert()).collect(), value: value.convert() });
        }
    }
}

impl<N: Native> From<Best<N>> for Bracket {
    fn from(Best { seen, bound, witnesses }: Best<N>) -> Self {
        let seen = (!seen.is_empty()).then(|| Value::of(seen));
        Self { seen, bound: Some(Value::of(bound)), witnesses, is_vacuous: bound.is_empty() }
    }
}
