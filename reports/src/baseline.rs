//! Checks a run against an earlier one.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail, ensure};

use crate::shard::digest;
use crate::text::ranges;
use crate::{Entry, Options, Report, Shape, Stored};

/// A result that can be held against an earlier one.
pub trait Tracked: Entry {
    /// The command that gives such results.
    const COMMAND: &'static str;
    /// The report, if it is that command's.
    fn report(stored: Stored) -> Option<Report<Self>>;
    /// What it is about.
    fn place(&self) -> (&str, Shape);
    /// Keeps what is needed to tell a change from `earlier`.
    fn recall(&mut self, earlier: Option<&Self>);
}

/// A stored report that later runs are compared with.
#[derive(Clone, Debug)]
pub struct Baseline<E> {
    /// The options that it was made with.
    pub options: Options,
    /// Its seed.
    pub seed: String,
    pub(crate) entries: BTreeMap<String, E>,
}

impl<E: Tracked> Baseline<E> {
    /// # Errors
    /// If `report` is another command's, is only a shard, or has no result.
    pub fn new(report: Stored) -> Result<Self> {
        let Some(Report { options, seed, results, shard, .. }) = E::report(report) else {
            bail!("it is not a report of `soundbits {}`", E::COMMAND)
        };
        ensure!(shard.is_none(), "it is one shard of a run: merge the shards with `soundbits report`");
        ensure!(!results.is_empty(), "it has no results");
        Ok(Self { options, seed, entries: results.into_iter().map(|entry| (entry.subject(), entry)).collect() })
    }

    /// The widths at which it has entries.
    pub fn widths(&self) -> BTreeSet<u32> {
        self.entries.values().map(|entry| entry.place().1.widest()).collect()
    }

    /// The entries that a run with this plan ought to have, and has not. A run of every rule, or of
    /// the baseline's own selection, ought to have every entry at its widths.
    pub fn lacking<'a>(&self, plan: impl IntoIterator<Item = (&'a str, Shape)>, options: &Options) -> BTreeSet<String> {
        let terms = |options: &Options| BTreeSet::from_iter(options.rules.clone());
        let is_full = options.rules.is_empty() || terms(options) == terms(&self.options);
        let is_required = |entry: &E| is_full && options.widths.contains(&entry.place().1.widest());
        let mut lacking: BTreeSet<_> =
            self.entries.iter().filter(|(_, entry)| is_required(entry)).map(|(subject, _)| subject.clone()).collect();
        for (rule, shape) in plan {
            lacking.remove(&shape.subject(rule));
        }
        lacking
    }

    /// Gives each result what the baseline has for it. What the whole run is [`lacking`](Self::lacking)
    /// goes to its first shard alone.
    pub fn annotate(&self, report: &mut Report<E>, lacking: BTreeSet<String>) {
        report.baseline = Some(digest(&self.entries));
        report.missing =
            if report.shard.as_ref().is_some_and(|shard| shard.index > 1) { BTreeSet::new() } else { lacking };
        for result in &mut report.results {
            result.recall(self.entries.get(&result.subject()));
        }
    }

    /// Likewise for a report that is a whole run.
    pub fn annotate_whole(&self, report: &mut Report<E>) {
        let lacking = self.lacking(report.results.iter().map(E::place), &report.options);
        self.annotate(report, lacking);
    }
}

impl<E> Report<E> {
    /// Each rule among the missing entries, with their widths.
    pub(crate) fn missing_by_rule(&self) -> impl Iterator<Item = (&str, String)> {
        let mut widths = BTreeMap::<&str, Vec<u32>>::new();
        for subject in &self.missing {
            let (rule, shape) = subject.rsplit_once(" at width ").unwrap_or((subject, ""));
            widths.entry(rule).or_default().extend(shape.split(" from ").filter_map(|it| it.parse::<u32>().ok()).max());
        }
        widths.into_iter().map(|(rule, widths)| (rule, ranges(widths)))
    }
}
