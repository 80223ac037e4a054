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
    /// Whether the rule was proved to give a best result for all operands of this shape.
    pub is_optimal: bool,
    /// Where sampled, the share of exact cases in the sampler's whole distribution.
    pub exact_share: Option<Interval>,
    /// Where sampled, the missed bits per case in that distribution.
    pub missed_per_case: Option<Interval>,
    /// The few cases that miss the most bits, worst first.
    pub worst: Vec<Judged>,
    /// Of a harvest's cases that miss something and were met more than once, the most frequent, in that order.
    pub frequent: Vec<Judged>,
    /// Every case, if that was asked for.
    pub listed: Vec<Judged>,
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
    /// Those where it was shown neither to be the best nor not to be.
    pub unsettled_cases: u64,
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
        self.unsettled_cases += other.unsettled_cases;
        self.best_bits += other.best_bits;
        self.missed_bits += other.missed_bits;
        self.unsettled_bits += other.unsettled_bits;
    }
}

/// A case that has a defined result, with what a rule makes of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judged {
    /// The operands.
    pub operands: Vec<Value>,
    /// The rule's result.
    pub result: Value,
    /// The best result, and the members that show it.
    pub best: Bracket,
    /// How often it counts.
    pub count: u64,
}

impl Judged {
    /// How many bits were shown to be fixed that the rule leaves unknown.
    pub fn missed(&self) -> u32 {
        self.best.bound.as_ref().map_or(0, |bound| self.result.domain.shortfall(&self.result.packed, &bound.packed))
    }

    /// How many more it may miss.
    pub fn unsettled(&self) -> u32 {
        let [seen, bound] = [&self.best.seen, &self.best.bound].map(|it| it.as_ref().map_or(0, Value::score));
        seen.saturating_sub(bound)
    }

    /// Whether the result is the best, if that was shown either way. It goes by the domain's order, which a score may round away.
    pub fn is_exact(&self) -> Option<bool> {
        let is_beaten = self.best.bound.as_ref().is_some_and(|bound| !self.result.is_as_precise(bound));
        if is_beaten || self.best.excluded_by(&self.result).is_some() {
            return Some(false);
        }
        self.best.is_settled().then_some(true)
    }

    /// It keeps one that shows the result to be wrong, if there is one.
    pub(super) fn without_witnesses(&self) -> Self {
        let Bracket { seen, bound, is_vacuous, .. } = &self.best;
        let witnesses = Vec::from_iter(self.best.excluded_by(&self.result).cloned());
        let best = Bracket { seen: seen.clone(), bound: bound.clone(), witnesses, is_vacuous: *is_vacuous };
        Self { operands: self.operands.clone(), result: self.result.clone(), best, count: self.count }
    }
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
