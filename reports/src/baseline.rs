//! Checks a run against an earlier one.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail, ensure};

use crate::shard::digest;
use crate::text::{ranges, tally, with_commas};
use crate::{Entry, Options, Report, Shape, Stored};

/// What follows a list of missing entries.
pub(crate) const HOW_TO_ACCEPT: &str =
    "if a rule is meant to be gone, give --accept-missing RULE or store a new baseline";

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
    /// The names of its outside peers.
    pub peers: BTreeSet<String>,
    /// Those of its rules that were imported.
    pub imports: BTreeSet<String>,
    pub(crate) entries: BTreeMap<String, E>,
    /// What the run is [expected](Self::expect) to have, and has not.
    pub(crate) lacking: BTreeSet<String>,
}

impl<E: Tracked> Baseline<E> {
    /// # Errors
    /// If `report` is another command's, is only a shard, or has no result.
    pub fn new(report: Stored) -> Result<Self> {
        let Some(Report { options, seed, peers, imports, results, shard, .. }) = E::report(report) else {
            bail!("it is not a report of `soundbits {}`", E::COMMAND)
        };
        ensure!(shard.is_none(), "it is one shard of a run: merge the shards with `soundbits report`");
        ensure!(!results.is_empty(), "it has no results");
        let entries = results.into_iter().map(|entry| (entry.subject(), entry)).collect();
        let [peers, imports] = [peers, imports].map(|names| names.into_keys().collect());
        Ok(Self { options, seed, peers, imports, entries, lacking: BTreeSet::new() })
    }

    /// The widths at which it has entries.
    pub fn widths(&self) -> BTreeSet<u32> {
        self.entries.values().map(|entry| entry.place().1.widest()).collect()
    }

    /// The rules that it has entries for.
    pub fn rules(&self) -> BTreeSet<&str> {
        self.entries.values().map(|entry| entry.place().0).collect()
    }

    /// Notes which entries of the `due` rules at `widths` the whole run's `plan` lacks. Where their loss
    /// `is_accepted`, they leave the baseline instead.
    pub fn expect<'a>(
        &mut self,
        plan: impl IntoIterator<Item = (&'a str, Shape)>,
        due: &BTreeSet<String>,
        widths: &BTreeSet<u32>,
        is_accepted: impl Fn(&str) -> bool,
    ) {
        let planned = BTreeSet::from_iter(plan.into_iter().map(|(rule, shape)| shape.subject(rule)));
        let is_lacking = |subject: &String, entry: &E| {
            let (rule, shape) = entry.place();
            due.contains(rule) && widths.contains(&shape.widest()) && !planned.contains(subject)
        };
        self.entries.retain(|subject, entry| !(is_lacking(subject, entry) && is_accepted(entry.place().0)));
        let lacking = self.entries.iter().filter(|(subject, entry)| is_lacking(subject, entry));
        self.lacking = lacking.map(|(subject, _)| subject.clone()).collect();
    }

    /// Gives each result what the baseline has for it. What the whole run lacks goes to its first shard alone.
    pub fn annotate(self, report: &mut Report<E>) {
        let hash = digest(&self.entries);
        report.baseline_entries = BTreeMap::from([(hash.clone(), self.entries.len())]);
        report.baseline = Some(hash);
        report.missing =
            if report.shard.as_ref().is_some_and(|shard| shard.index > 1) { BTreeSet::new() } else { self.lacking };
        for result in &mut report.results {
            result.recall(self.entries.get(&result.subject()));
        }
        report.recount();
    }
}

impl<E> Report<E> {
    /// The end of a summary, from the `counts` of each kind of change.
    pub(crate) fn against_baseline<'a>(&self, counts: impl IntoIterator<Item = (usize, &'a str)>) -> String {
        let unchecked = self.unchecked.map(|entries| format!("{} unchecked", with_commas(entries)));
        let parts = [tally(counts)].into_iter().chain(unchecked).filter(|part| !part.is_empty());
        format!("; against the baseline: {}", Vec::from_iter(parts).join(", "))
    }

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
