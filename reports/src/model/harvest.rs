//! The report of `soundbits harvest`.

use std::cmp::Reverse;

use anyhow::Result;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::limits;
use crate::{Entry, Report, Shape, Status};

/// Operands that a rule met in some programs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Harvested")]
pub struct Case {
    /// The rule's full name.
    pub rule: String,
    /// The widths.
    #[serde(flatten)]
    pub shape: Shape,
    /// The abstract operands.
    pub operands: Vec<String>,
    /// How often the rule met them.
    pub count: u64,
}

impl Report<Case> {
    /// Keeps the `most` cases of each rule that were met most often.
    pub fn keep_most_frequent(&mut self, most: usize) {
        let by_rule = self.results.chunk_by(|a, b| a.rule == b.rule).flat_map(|cases| {
            let mut places = Vec::from_iter(0..cases.len());
            places.sort_by_key(|&place| Reverse(cases[place].count));
            places.truncate(most);
            places.sort_unstable();
            places.into_iter().map(|place| cases[place].clone())
        });
        self.results = by_rule.collect();
        self.options.most = Some(most as u64);
    }

    /// Keeps about `most` cases of each rule, which together count about as much as all did.
    ///
    /// The frequent ones stay as they are. The rest are laid end to end by their counts, and those at even steps are kept, each with
    /// the count of a step. So the long tail keeps its share of any figure.
    pub fn thin(&mut self, most: usize) {
        let mut kept = Vec::new();
        for cases in self.results.chunk_by(|a, b| a.rule == b.rule) {
            let size_at = |step: u64| cases.iter().map(|it| it.count.min(step) as f64 / step as f64).sum::<f64>();
            let mut steps = std::iter::successors(Some(1), |step| Some(step + 1 + step / 16));
            let step = steps.find(|&step| size_at(step) <= most as f64).expect("it falls to nothing");
            let mut passed = step / 2;
            for case in cases {
                passed += if case.count < step { case.count } else { step };
                kept.extend((passed >= step).then(|| Case { count: case.count.max(step), ..case.clone() }));
                passed %= step;
            }
        }
        (self.results, self.options.thinned) = (kept, Some(most as u64));
    }

    /// A hash of the cases and their counts.
    pub fn digest(&self) -> String {
        super::shard::digest(&self.results)
    }
}

impl Entry for Case {
    fn key(&self) -> impl Ord {
        (&self.rule, self.shape.order(), &self.operands)
    }

    fn subject(&self) -> String {
        format!("{} on {}", self.shape.subject(&self.rule), self.operands.join(" "))
    }

    fn status(&self) -> Status {
        Status::Holds
    }

    fn absorb(&mut self, other: &Self) -> bool {
        let is_same_case = self.key() == other.key();
        self.count = self.count.saturating_add(if is_same_case { other.count } else { 0 });
        is_same_case
    }

    fn check(&self) -> Result<()> {
        limits::check_place(&self.rule, self.shape)
    }
}
