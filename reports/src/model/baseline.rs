//! Checks a run against an earlier one.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail, ensure};

use super::shard::digest;
use crate::precision::Measurement;
use crate::prove::Proof;
use crate::{Entry, Method, Options, Report, Shape, Stored};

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
    /// Whether its rules are a project's.
    pub is_of_a_project: bool,
    entries: BTreeMap<String, E>,
    /// What the run is [expected](Self::expect) to have, and has not.
    lacking: BTreeSet<String>,
}

impl<E: Tracked> Baseline<E> {
    /// # Errors
    /// If `report` is another command's, is only a shard, or has no result.
    pub fn new(report: Stored) -> Result<Self> {
        let Some(Report { options, seed, peers, imports, projects, results, shard, .. }) = E::report(report) else {
            bail!("it is not a report of `soundbits {}`", E::COMMAND)
        };
        ensure!(shard.is_none(), "it is one shard of a run: merge the shards with `soundbits report`");
        ensure!(!results.is_empty(), "it has no results");
        let entries = results.into_iter().map(|entry| (entry.subject(), entry)).collect();
        let [peers, imports] = [peers, imports].map(|names| names.into_keys().collect());
        Ok(Self {
            options,
            seed,
            peers,
            imports,
            is_of_a_project: !projects.is_empty(),
            entries,
            lacking: BTreeSet::new(),
        })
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

impl Tracked for Proof {
    const COMMAND: &'static str = "prove";

    fn report(stored: Stored) -> Option<Report<Self>> {
        if let Stored::Prove(report) = stored { Some(report) } else { None }
    }

    fn place(&self) -> (&str, Shape) {
        (&self.rule, self.shape)
    }

    fn recall(&mut self, earlier: Option<&Self>) {
        self.baseline = earlier.map(|earlier| earlier.verdict);
    }
}

impl Tracked for Measurement {
    const COMMAND: &'static str = "precision";

    fn report(stored: Stored) -> Option<Report<Self>> {
        if let Stored::Precision(report) = stored { Some(report) } else { None }
    }

    fn place(&self) -> (&str, Shape) {
        (&self.rule, self.shape)
    }

    fn recall(&mut self, earlier: Option<&Self>) {
        self.baseline = earlier.map(|earlier| earlier.totals);
    }
}

impl Baseline<Measurement> {
    /// Checks beforehand that a run with this plan, options and seed can be compared. It comes after
    /// [`expect`](Self::expect).
    ///
    /// # Errors
    /// If it would measure an entry in another way, or has nothing to say about any.
    pub fn admit(&self, plan: &[(&str, Shape, Method)], options: &Options, seed: &str) -> Result<()> {
        let mut is_relevant = !self.lacking.is_empty();
        for &(rule, shape, method) in plan {
            let Some(entry) = self.entries.get(&shape.subject(rule)) else { continue };
            let theirs = manner(entry.method, entry.sampler.as_deref(), &self.options, &self.seed);
            let ours = manner(method, options.sampler.as_deref(), options, seed);
            ensure!(ours == theirs, "it has {} measured {theirs}, and this run would do so {ours}", entry.subject());
            is_relevant = true;
        }
        ensure!(is_relevant, "it has no entry for these rules and widths, so nothing would be compared");
        Ok(())
    }
}

fn manner(method: Method, sampler: Option<&str>, options: &Options, seed: &str) -> String {
    match method {
        Method::Exhaustive => "exhaustively".into(),
        Method::Harvested => format!("on the harvest {}", options.harvest.as_deref().unwrap_or("?")),
        Method::Sampled => {
            let costly = options.costly_samples.map(|it| format!(" ({it} outside known bits)")).unwrap_or_default();
            format!(
                "with --sampler {} --samples {}{costly} --seed {seed}",
                sampler.unwrap_or("?"),
                options.samples.unwrap_or(0)
            )
        }
    }
}
