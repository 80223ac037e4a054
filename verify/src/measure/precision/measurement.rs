//! What a measurement finds.

use std::ops::AddAssign;
use std::time::Duration;

use soundbits_corpus::Sampler;
use soundbits_transfer::Shape;

use super::interval::Interval;
use crate::Value;
use crate::measure::best::Bracket;
use crate::prove::Counterexample;
use crate::rule::fault::Fault;

/// One rule at one shape.
#[derive(Clone, Debug, PartialEq)]
pub struct Measurement {
    /// The rule's position in the list that was given.
    pub rule: usize,
    /// The widths.
    pub shape: Shape,
    /// Which cases the figures are over.
    pub method: Method,
    /// The counts.
    pub totals: Totals,
    /// Where sampled, the share of exact cases in the sampler's whole distribution.
    pub exact_share: Option<Interval>,
    /// Where sampled, the missed bits per case in that distribution.
    pub missed_per_case: Option<Interval>,
    /// The few cases that miss the most bits, worst first.
    pub worst: Vec<Miss>,
    /// A result that excludes a real value. The prover may have found it outside the sample.
    pub unsound: Option<Counterexample>,
    /// A panic or a limit. If it ended the measuring, and not just the proof, there are no cases.
    pub fault: Option<Fault>,
    /// How long it took, without proofs.
    pub time: Duration,
}

impl Measurement {
    /// Whether no case had a defined result. Such a measurement shows nothing, and must not pass.
    pub fn is_vacuous(&self) -> bool {
        self.totals.cases == 0
    }
}

/// Sums over the cases that have a defined result. Outside known bits, the bits are scores in the unit
/// of the result's domain: the bound's, how far the rule's is below it, and how far `seen` is above it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// Their number.
    pub cases: u64,
    /// Those where the rule's result was shown to be the best.
    pub exact_cases: u64,
    /// Those where the rule's result excludes a real value.
    pub unsound_cases: u64,
    /// Result bits that were shown to be fixed.
    pub best_bits: u64,
    /// Those of the best bits that the rule leaves unknown.
    pub missed_bits: u64,
    /// Result bits that were shown neither to be fixed nor to vary. A case with any is not exact.
    pub unsettled_bits: u64,
}

impl AddAssign for Totals {
    fn add_assign(&mut self, other: Self) {
        self.cases += other.cases;
        self.exact_cases += other.exact_cases;
        self.unsound_cases += other.unsound_cases;
        self.best_bits += other.best_bits;
        self.missed_bits += other.missed_bits;
        self.unsettled_bits += other.unsettled_bits;
    }
}

/// A case where a rule misses bits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Miss {
    /// The operands.
    pub operands: Vec<Value>,
    /// The rule's result.
    pub result: Value,
    /// The best result, and the members that show it.
    pub best: Bracket,
    /// How many bits were shown to be fixed that the rule leaves unknown.
    pub missed_bits: u32,
}

/// Which cases a measurement is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// All operands that are not empty.
    Exhaustive,
    /// Independent draws.
    Sampled(Sampler),
    /// Those of a harvest, each as often as it was met.
    Harvested,
}

/// One measurement to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    /// The rule's position in the list that was given.
    pub rule: usize,
    /// The widths.
    pub shape: Shape,
    /// The cases.
    pub method: Method,
}
