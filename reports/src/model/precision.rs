//! The report of `soundbits precision`.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::limits;
use crate::{Counterexample, Entry, Method, Report, Shape, Status};

/// How close one rule comes to the best result at one width, or a cast at one pair of widths.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Measurement {
    /// The rule's full name.
    pub rule: String,
    /// The widths.
    #[serde(flatten)]
    pub shape: Shape,
    /// Which cases the figures are over.
    pub method: Method,
    /// The distribution of sampled cases.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sampler: Option<String>,
    /// What the counts of bits are counts of: the unit of the result's domain. Without it, bits.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unit: Option<String>,
    /// The counts.
    #[serde(flatten)]
    pub totals: Totals,
    /// Whether the run proved that the rule gives a best result for all operands of this width. Left out if it did not.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub optimal: bool,
    /// Where sampled, a 95% confidence interval for the share of exact cases, from 0 to 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub exact_share: Option<Interval>,
    /// Where sampled, a 95% confidence interval for the missed bits per case.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub missed_per_case: Option<Interval>,
    /// The few cases that miss the most bits, worst first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub worst: Vec<Miss>,
    /// Of a harvest's cases that miss bits and were met more than once, the ten most frequent, in that order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub frequent: Vec<Listed>,
    /// Every case, if the run was asked to list them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub listed: Vec<Listed>,
    /// A result that excludes a real value.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub counterexample: Option<Box<Counterexample>>,
    /// How the rule panicked or passed a limit. If that ended the measuring, there are no cases.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fault: Option<String>,
    /// The baseline's counts for the same measurement, if it was checked against one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub baseline: Option<Totals>,
}

/// Sums over the cases that have a defined result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Totals {
    /// The number of cases that have a defined result. The others are in no count.
    pub cases: u64,
    /// The cases where the rule's result was shown to be the best.
    pub exact_cases: u64,
    /// Result bits that were shown to be fixed. Outside known bits, the score of the best sound result found.
    pub best_bits: u64,
    /// Those of the best bits that the rule leaves unknown.
    pub missed_bits: u64,
    /// Bits that may or may not be missed. A case with any is not exact.
    pub unsettled_bits: u64,
    /// The cases that were shown neither to be exact nor not to be. Left out if nothing is unsettled. Where it is left out beside
    /// unsettled bits, there are at most as many as those.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unsettled_cases: Option<u64>,
    /// The cases where the rule's result excludes a real value. Left out if there are none.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub unsound_cases: u64,
}

impl Totals {
    /// The true number of exact cases is from `exact_cases` to this.
    pub fn most_exact_cases(self) -> u64 {
        self.exact_cases.saturating_add(self.unsettled_cases.unwrap_or(self.unsettled_bits)).min(self.cases)
    }

    /// The true number of missed bits is from `missed_bits` to this.
    pub fn most_missed_bits(self) -> u64 {
        self.missed_bits.saturating_add(self.unsettled_bits)
    }
}

fn is_zero<T: Default + PartialEq>(count: &T) -> bool {
    *count == T::default()
}

/// One case of a measurement.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Listed {
    /// The abstract operands.
    pub operands: Vec<String>,
    /// How often it counts.
    pub count: u64,
    /// The rule's result.
    pub result: String,
    /// The best result, or else `SEEN~BOUND`, as for a worst case.
    pub best: String,
    /// Whether the result is the best. Left out if that is not settled.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub exact: Option<bool>,
    /// How many bits were shown to be fixed that the rule leaves unknown.
    pub missed_bits: u32,
    /// How many more it may miss.
    pub unsettled_bits: u32,
}

/// A confidence interval.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Interval {
    /// The lower end.
    pub low: f64,
    /// The upper end.
    pub high: f64,
}

/// A case where a rule misses bits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Miss {
    /// The abstract operands.
    pub operands: Vec<String>,
    /// The rule's result.
    pub result: String,
    /// The best result. Where it is unsettled it is `SEEN~BOUND`: the best result is no more precise
    /// than the first, and no less than the second.
    pub best: String,
    /// How many bits were shown to be fixed that the rule leaves unknown.
    pub missed_bits: u32,
    /// How many more it may miss. Left out if none.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub unsettled_bits: u32,
    /// Concrete runs that rule out anything better. Outside known bits, at most 16 of them.
    pub witnesses: Vec<Witness>,
    /// A shell command that runs the rule on the operands.
    pub replay: String,
}

/// A concrete run. Words are binary, high bit first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Witness {
    /// A member of each operand, and then the operation's free choices if it has any.
    pub inputs: Vec<String>,
    /// The operation's result.
    pub value: String,
    /// What the run shows, where the inputs and the value do not say.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub words: Option<String>,
}

impl Measurement {
    /// As in `exhaustive` and `sampled, varied`.
    pub(crate) fn manner(&self) -> String {
        let method =
            self.sampler.as_ref().map_or(self.method.to_string(), |sampler| format!("{}, {sampler}", self.method));
        if self.optimal { method + ", proved optimal" } else { method }
    }

    /// Whether every case that was tried is exact.
    pub(crate) fn is_flawless(&self) -> bool {
        self.totals.cases > 0
            && self.totals.exact_cases == self.totals.cases
            && self.fault.is_none()
            && !self.is_unsound()
    }

    pub(crate) fn unit(&self) -> &str {
        self.unit.as_deref().unwrap_or("bits")
    }

    pub(crate) fn is_unsound(&self) -> bool {
        self.totals.unsound_cases > 0 || self.counterexample.is_some()
    }

    pub(crate) fn change(&self) -> Option<Change> {
        self.baseline.map(|before| Change::between(before, self.totals))
    }
}

impl Report<Measurement> {
    pub(crate) fn by_rule(&self) -> impl Iterator<Item = &[Measurement]> {
        self.results.chunk_by(|a, b| a.rule == b.rule)
    }

    pub(crate) fn has_baseline(&self) -> bool {
        self.baseline.is_some() || !self.missing.is_empty() || self.results.iter().any(|it| it.baseline.is_some())
    }

    /// Drops all but the counts, and whatever shows where and how a rule fails.
    pub fn keep_counts_only(&mut self) {
        self.timings = None;
        self.fingerprints.clear();
        let failing = self.results.iter().filter(|entry| entry.status() != Status::Holds);
        let failing: BTreeSet<&String> = failing.map(|entry| &entry.rule).collect();
        self.sources.retain(|rule, _| failing.contains(rule));
        for measurement in &mut self.results {
            (measurement.exact_share, measurement.missed_per_case, measurement.worst) = (None, None, Vec::new());
            measurement.frequent.clear();
        }
    }
}

impl Entry for Measurement {
    fn key(&self) -> impl Ord {
        (&self.rule, self.shape.order())
    }

    fn subject(&self) -> String {
        self.shape.subject(&self.rule)
    }

    fn status(&self) -> Status {
        if self.is_unsound() || self.change() == Some(Change::Fell) {
            Status::Fails
        } else if self.fault.is_some() || self.totals.cases == 0 || self.change() == Some(Change::OtherCases) {
            Status::Undecided
        } else {
            Status::Holds
        }
    }

    fn is_in_baseline(&self) -> bool {
        self.baseline.is_some()
    }

    fn check(&self) -> Result<()> {
        limits::check_place(&self.rule, self.shape)?;
        let fits =
            |it: Option<Interval>, most: f64| it.is_none_or(|it| 0.0 <= it.low && it.low <= it.high && it.high <= most);
        let is_possible = fits(self.exact_share, 1.0) && fits(self.missed_per_case, u32::MAX.into());
        ensure!(is_possible, "it has an impossible interval for {}", self.subject());
        Ok(())
    }
}

/// How a measurement compares with the baseline's, the most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Change {
    Fell,
    /// The sampler or the operation's meaning has changed, so the counts say nothing of each other.
    OtherCases,
    Rose,
    Same,
}

impl Change {
    pub(crate) fn words(change: Option<Self>) -> &'static str {
        match change {
            Some(Self::Fell) => "worse",
            Some(Self::OtherCases) => "not comparable",
            Some(Self::Rose) => "better",
            Some(Self::Same) => "the same",
            None => "new",
        }
    }

    /// Goes by the bits that the rule knows. Missed bits would not do: they also rise when more of
    /// the best result is settled.
    fn between(before: Totals, now: Totals) -> Self {
        let known_bits = |totals: Totals| i128::from(totals.best_bits) - i128::from(totals.missed_bits);
        if before.cases != now.cases {
            Self::OtherCases
        } else if known_bits(now) < known_bits(before) || now.most_exact_cases() < before.exact_cases {
            Self::Fell
        } else if known_bits(now) > known_bits(before) {
            Self::Rose
        } else {
            Self::Same
        }
    }
}
