//! Two rules, case by case.

use std::fmt;

use crate::Report;
use crate::compare::Comparison;
use crate::text::compare;

/// The class of each part, with its share of the cases in percent.
type Bar = Vec<(&'static str, f64)>;

pub struct Pair<'a> {
    pub first: &'a str,
    pub second: &'a str,
    /// The cells of each row, and its bar.
    pub rows: Vec<(Vec<String>, Bar)>,
    pub explanation: String,
}

impl<'a> Pair<'a> {
    pub fn new(report: &Report<Comparison>, entries: &'a [Comparison]) -> Self {
        Self {
            first: &entries[0].first.rule,
            second: &entries[0].second.rule,
            rows: compare::pools(entries).iter().map(|pool| (compare::row(report, pool), bar(pool))).collect(),
            explanation: fmt::from_fn(|out| compare::explain(entries, out)).to_string(),
        }
    }
}

fn bar(pool: &[&Comparison]) -> Bar {
    let sum = |count: fn(&Comparison) -> u64| pool.iter().map(|entry| count(entry) as f64).sum::<f64>();
    let parts = [
        ("first", sum(|it| it.first.wins)),
        ("tie", sum(|it| it.ties)),
        ("tested", sum(|it| it.incomparable)),
        ("undecided", sum(|it| it.unsettled)),
        ("refuted", sum(|it| it.unsound)),
        ("second", sum(|it| it.second.wins)),
    ];
    let total: f64 = parts.iter().map(|part| part.1).sum();
    parts
        .into_iter()
        .filter(|part| part.1 > 0.0)
        .map(|(class, count)| (class, (1e3 * count / total).ceil() / 10.0))
        .collect()
}
