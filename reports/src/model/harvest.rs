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
