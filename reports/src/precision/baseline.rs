//! Checks a run against an earlier one.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail, ensure};

use super::{Measurement, Totals};
use crate::{Entry, Method, Options, Report, Shape, Stored};

/// How a measurement compares with the baseline's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Change {
    Fell,
    Same,
    Rose,
    /// The sampler or the operation's meaning has changed, so the counts say nothing of each other.
    OtherCases,
}

impl Change {
    /// Goes by the bits that the rule knows. Missed bits would not do: they also rise when more of
    /// the best result is settled.
    pub(super) fn between(before: Totals, now: Totals) -> Self {
        let known_bits = |totals: Totals| i128::from(totals.best_bits) - i128::from(totals.missed_bits);
        let most_exact_cases = now.exact_cases.saturating_add(now.unsettled_bits);
        if before.cases != now.cases {
            Self::OtherCases
        } else if known_bits(now) < known_bits(before) || most_exact_cases < before.exact_cases {
            Self::Fell
        } else if known_bits(now) > known_bits(before) {
            Self::Rose
        } else {
            Self::Same
        }
    }
}

/// A stored precision report that later runs must not fall below.
#[derive(Clone, Debug)]
pub struct Baseline {
    /// The options that it was made with.
    pub options: Options,
    /// Its seed.
    pub seed: String,
    entries: BTreeMap<String, Measurement>,
}

impl Baseline {
    /// # Errors
    /// If `report` is not about precision, or has no result.
    pub fn new(report: Stored) -> Result<Self> {
        let Stored::Precision(Report { options, seed, results, .. }) = report else {
            bail!("it is not a report of `soundbits precision`")
        };
        ensure!(!results.is_empty(), "it has no results");
        Ok(Self { options, seed, entries: results.into_iter().map(|entry| (entry.subject(), entry)).collect() })
    }

    /// The widths at which it has entries.
    pub fn widths(&self) -> BTreeSet<u32> {
        self.entries.values().map(|entry| entry.shape.widest()).collect()
    }

    /// Checks beforehand that a run with this plan, options and seed can be compared.
    ///
    /// # Errors
    /// If it would measure an entry in another way, or has nothing to say about any.
    pub fn admit<'a>(
        &self,
        plan: impl IntoIterator<Item = (&'a str, Shape, Method)>,
        options: &Options,
        seed: &str,
    ) -> Result<()> {
        let mut is_relevant = self.required(options).next().is_some();
        for (rule, shape, method) in plan {
            let Some(entry) = self.entries.get(&shape.subject(rule)) else { continue };
            let theirs = manner(entry.method, entry.sampler.as_deref(), self.options.samples, &self.seed);
            let ours = manner(method, options.sampler.as_deref(), options.samples, seed);
            ensure!(ours == theirs, "it has {} measured {theirs}, and this run would do so {ours}", entry.subject());
            is_relevant = true;
        }
        ensure!(is_relevant, "it has no entry for these rules and widths, so nothing would be compared");
        Ok(())
    }

    /// Gives each result of an [admitted](Self::admit) run its counts here, and notes what the run lacks.
    pub fn annotate(&self, report: &mut Report<Measurement>) {
        report.missing = self.required(&report.options).cloned().collect();
        for measurement in &mut report.results {
            let subject = measurement.subject();
            measurement.baseline = self.entries.get(&subject).map(|entry| entry.totals);
            report.missing.remove(&subject);
        }
    }

    /// A run of every rule, or of the baseline's own selection, must have every entry at its widths.
    fn required(&self, options: &Options) -> impl Iterator<Item = &String> {
        let terms = |options: &Options| BTreeSet::from_iter(options.rules.clone());
        let is_full = options.rules.is_empty() || terms(options) == terms(&self.options);
        let is_required = move |entry: &Measurement| is_full && options.widths.contains(&entry.shape.widest());
        self.entries.iter().filter(move |(_, entry)| is_required(entry)).map(|(subject, _)| subject)
    }
}

fn manner(method: Method, sampler: Option<&str>, samples: Option<u64>, seed: &str) -> String {
    match method {
        Method::Exhaustive => "exhaustively".into(),
        Method::Sampled => {
            format!("with --sampler {} --samples {} --seed {seed}", sampler.unwrap_or("?"), samples.unwrap_or(0))
        }
    }
}
