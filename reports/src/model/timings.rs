//! The part of a report that differs from run to run.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Shape;

/// How long a run took, and what bears on that.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Timings {
    /// Wall-clock time. Merging adds it up.
    pub seconds: f64,
    /// The number of threads.
    pub jobs: usize,
    /// How many of the verdicts of `prove` came from the proof cache.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cache_hits: Option<u64>,
    /// The time that all threads together spent on each rule.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub seconds_by_rule: BTreeMap<String, f64>,
    /// The time for one call, by rule and then by width. A cast's widths are written as in `8 from 4`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub nanoseconds_per_call: BTreeMap<String, BTreeMap<String, f64>>,
}

impl Timings {
    /// Records the time for one call of `rule`.
    pub fn add_call(&mut self, rule: &str, shape: Shape, nanoseconds: f64) {
        let by_shape = self.nanoseconds_per_call.entry(rule.into()).or_default();
        by_shape.insert(shape.to_string(), (nanoseconds * 100.0).round() / 100.0);
    }

    /// The times of both runs together.
    #[must_use]
    pub fn merge(mut self, other: Self) -> Self {
        // JSON has no infinity.
        let add = |sum: &mut f64, more: f64| *sum = (*sum + more).clamp(0.0, f64::MAX);
        add(&mut self.seconds, other.seconds);
        self.jobs = self.jobs.max(other.jobs);
        self.cache_hits = self.cache_hits.zip(other.cache_hits).map(|(ours, theirs)| ours.saturating_add(theirs));
        for (rule, seconds) in other.seconds_by_rule {
            add(self.seconds_by_rule.entry(rule).or_default(), seconds);
        }
        for (rule, by_shape) in other.nanoseconds_per_call {
            self.nanoseconds_per_call.entry(rule).or_default().extend(by_shape);
        }
        self
    }
}
