//! The report of `soundbits harvest`.

use std::cmp::Reverse;
use std::fmt;

use anyhow::Result;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::text::{count, ranges, table, with_commas};
use crate::{Entry, Report, Shape, Status, limits};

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
        crate::shard::digest(&self.results)
    }

    pub(crate) fn summary(&self) -> String {
        let modules = count(self.options.modules.len(), "module");
        format!("{} of {} in {modules}", count(self.results.len(), "case"), count(calls(&self.results), "call"))
    }
}

fn calls(cases: &[Case]) -> u128 {
    cases.iter().map(|case| u128::from(case.count)).sum()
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

    fn render(report: &Report<Self>, out: &mut fmt::Formatter) -> fmt::Result {
        let rows = report.results.chunk_by(|a, b| a.rule == b.rule).map(|cases| {
            let widths = ranges(cases.iter().map(|case| case.shape.widest()));
            vec![cases[0].rule.clone(), widths, with_commas(cases.len()), with_commas(calls(cases))]
        });
        writeln!(out, "{}", table(&["rule", "widths", "cases", "calls"], &[2, 3], rows))?;
        if let Some(most) = report.options.most {
            writeln!(out, "each run kept only the {} of a rule", count(most, "most frequent case"))?;
        }
        writeln!(out, "{}\n{}", report.summary(), report.footer())
    }
}
