//! What all reports have in common.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use anyhow::{Result, bail, ensure};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::words::{count, with_commas};
use crate::{Project, Refusal, Shape, Shard, Status, Timings};

/// The version of the format that is written. Every earlier one is read.
pub const SCHEMA_VERSION: u32 = 1;

/// One result of a command.
pub trait Entry: PartialEq + Sized + Serialize {
    /// What the result is about. Results are sorted by it, and a report has each at most once.
    fn key(&self) -> impl Ord;
    /// The key, in words.
    fn subject(&self) -> String;
    /// What it amounts to.
    fn status(&self) -> Status;
    /// Whether it was checked against an entry of a baseline.
    fn is_in_baseline(&self) -> bool {
        false
    }
    /// Takes `other` in, if the two are to be one result, and says whether it did.
    fn absorb(&mut self, other: &Self) -> bool {
        self == other
    }
    /// Checks one that was read from a file.
    ///
    /// # Errors
    /// If it contradicts itself, or is past a limit that rendering relies on.
    fn check(&self) -> Result<()> {
        Ok(())
    }
}

/// The results of one command, and how they were made.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "{E}Report")]
pub struct Report<E> {
    /// The version of this format.
    #[schemars(range(min = 1, max = SCHEMA_VERSION))]
    pub schema_version: u32,
    /// The version of soundbits.
    pub program_version: String,
    /// The solver's name and version.
    pub solver: String,
    /// The version of each outside peer that was loaded, by its name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub peers: BTreeMap<String, String>,
    /// For each rule that was imported from LLVM IR, by its name: its file, and how it was called.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub imports: BTreeMap<String, String>,
    /// Each project whose rules were checked, by its name.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub projects: BTreeMap<String, Project>,
    /// The seed of every random choice, in decimal.
    #[schemars(pattern(r"^[0-9]+$"))]
    pub seed: String,
    /// The options that bear on the results.
    pub options: Options,
    /// Present if this is only one part of a run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shard: Option<Shard>,
    /// A hash of the baseline that the run was checked against.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub baseline: Option<String>,
    /// The number of entries in that baseline, and in any other that a merged run had, by its hash.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub baseline_entries: BTreeMap<String, usize>,
    /// How many of those entries are outside the run's rules and widths, and so were not checked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unchecked: Option<usize>,
    /// The number of results that the options gave. A report that has fewer is refused.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub result_count: Option<usize>,
    /// In a fixed order.
    pub results: Vec<E>,
    /// The rules that could not be checked at all. Any of them fails the run.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub refused: BTreeSet<Refusal>,
    /// The baseline's entries that the run's selection and widths call for, and that it lacks.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub missing: BTreeSet<String>,
    /// In a comparison of two versions of a project, the rules that compute the same terms in both.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub unchanged: BTreeSet<String>,
    /// Where each rule is written, as `FILE:LINE`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub sources: BTreeMap<String, String>,
    /// A hash of each rule's code, which keeps the results of two versions of it from being merged.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub fingerprints: BTreeMap<String, String>,
    /// All that may differ between two runs of one command.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub timings: Option<Timings>,
}

/// The options that bear on the results. Each command has some of them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Options {
    /// The selection as it was written. It is empty for every shipped rule.
    pub rules: Vec<String>,
    /// The widths that were asked for. A cast goes by the wider of its two.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub widths: BTreeSet<u32>,
    /// What was to be proved, unless that is soundness: `optimal` or `monotone`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub property: Option<String>,
    /// The solver's allowance for one query, in its resource units.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub budget: Option<u32>,
    /// Whether every case was asked for at every width, and not only where that is quick.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub exhaustive: Option<bool>,
    /// The distribution of sampled cases.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sampler: Option<String>,
    /// The number of cases at each sampled width.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub samples: Option<u64>,
    /// The number for a rule outside known bits, if that is another.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub costly_samples: Option<u64>,
    /// The most cases in each thousand whose best result the solver is asked about.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub solver_cases: Option<u32>,
    /// A hash of the harvest that the cases came from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub harvest: Option<String>,
    /// The names of the files that were harvested, without their folders.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub modules: Vec<String>,
    /// How many of each rule's most frequent cases a harvest kept, unless it kept all.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub most: Option<u64>,
    /// To how many cases of each rule a harvest was thinned, if it was. A rare case then stands for others too.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub thinned: Option<u64>,
}

/// Which cases some counts are over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    /// All operands that are not empty.
    Exhaustive,
    /// Seeded random draws.
    Sampled,
    /// Operands from real programs, each as often as it was met.
    Harvested,
}

impl fmt::Display for Method {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(out)
    }
}

impl<E: Entry> Report<E> {
    /// The worst of the results. No result at all shows nothing to hold, unless other shards have them.
    pub fn status(&self) -> Status {
        let absent = (!self.missing.is_empty() || !self.refused.is_empty()).then_some(Status::Fails);
        let idle =
            (self.results.is_empty() && self.unchanged.is_empty() && self.shard.is_none()).then_some(Status::Undecided);
        self.results.iter().map(E::status).chain(absent).chain(idle).max().unwrap_or(Status::Holds)
    }

    /// Makes it one part of a run, if there is a `shard`. That counts the results of all the parts.
    pub fn set_shard(&mut self, shard: Option<Shard>) {
        self.result_count = self.result_count.filter(|_| shard.is_none());
        self.shard = shard;
    }

    /// Puts the results in order and drops repeats.
    ///
    /// # Errors
    /// If two results are about the same thing and differ.
    pub fn sorted(mut self) -> Result<Self> {
        self.results.sort_by(|a, b| a.key().cmp(&b.key()));
        self.results.dedup_by(|later, earlier| earlier.absorb(later));
        if let Some(pair) = self.results.windows(2).find(|pair| pair[0].key() == pair[1].key()) {
            bail!("there are two different results for {}", pair[0].subject());
        }
        self.recount();
        Ok(self)
    }

    /// Brings the counts that it has up to date.
    pub(crate) fn recount(&mut self) {
        self.result_count = self.result_count.map(|_| self.results.len());
        let entries = self.baseline_entries.values().copied().reduce(usize::saturating_add);
        let checked = self.results.iter().filter(|it| it.is_in_baseline()).count() + self.missing.len();
        self.unchecked = entries.map(|entries| entries.saturating_sub(checked));
    }

    /// Checks one that was read from a file, and puts it in order.
    pub(crate) fn checked(self) -> Result<Self> {
        self.shard.iter().try_for_each(Shard::check)?;
        self.results.iter().try_for_each(Entry::check)?;
        let promised = self.result_count.unwrap_or(0);
        let report = self.sorted()?;
        let found = report.results.len();
        let results = if found == 0 { "no results".into() } else { count(found, "result") };
        ensure!(found >= promised, "it has {results}, and its run had {}", with_commas(promised));
        Ok(report)
    }

    /// The subject of a result that `later` has none for, or if it must be `equal`, no equal one.
    pub(crate) fn lost_in(&self, later: &Self, equal: bool) -> Option<String> {
        let is_kept = |result: &E| {
            let place = later.results.binary_search_by(|it| it.key().cmp(&result.key()));
            place.is_ok_and(|place| !equal || later.results[place] == *result)
        };
        let is_answered = |refusal: &Refusal| match equal {
            true => later.refused.contains(refusal),
            false => {
                let start = format!("{} at ", refusal.rule);
                later.refused.iter().any(|it| it.rule == refusal.rule)
                    || later.results.iter().any(|it| it.subject().starts_with(&start))
            }
        };
        let result = self.results.iter().find(|it| !is_kept(it)).map(E::subject);
        result.or_else(|| Some(self.refused.iter().find(|it| !is_answered(it))?.rule.clone()))
    }

    /// What keeps the two from being parts of one run, if anything does.
    pub(crate) fn difference(&self, other: &Self) -> Option<&'static str> {
        let settings = |options: &Options| Options {
            rules: Vec::new(),
            widths: BTreeSet::new(),
            modules: Vec::new(),
            ..options.clone()
        };
        let disagree = |ours: &BTreeMap<String, String>, theirs: &BTreeMap<String, String>| {
            theirs.iter().any(|(name, value)| ours.get(name).is_some_and(|it| it != value))
        };
        let differences = [
            ("program version", self.program_version != other.program_version),
            ("solver", self.solver != other.solver),
            ("peer version", disagree(&self.peers, &other.peers)),
            ("imported function", disagree(&self.imports, &other.imports)),
            ("project", other.projects.iter().any(|(name, it)| self.projects.get(name).is_some_and(|ours| ours != it))),
            ("the code of a rule", disagree(&self.fingerprints, &other.fingerprints)),
            ("the property", self.options.property != other.options.property),
            ("seed", self.seed != other.seed),
            ("options", settings(&self.options) != settings(&other.options)),
        ];
        differences.into_iter().find_map(|(what, differs)| differs.then_some(what))
    }

    /// The results of both, which have no [`difference`](Self::difference).
    pub(crate) fn merge(self, other: Self) -> Result<Self> {
        self.followed_by(other).sorted()
    }

    /// Likewise, not yet in order.
    pub(crate) fn followed_by(mut self, other: Self) -> Self {
        let selects_everything = self.options.rules.is_empty() || other.options.rules.is_empty();
        let terms: BTreeSet<_> = self.options.rules.into_iter().chain(other.options.rules).collect();
        self.options.rules = if selects_everything { Vec::new() } else { Vec::from_iter(terms) };
        self.options.widths.extend(other.options.widths);
        self.options.modules.extend(other.options.modules);
        self.options.modules.sort();
        self.peers.extend(other.peers);
        self.imports.extend(other.imports);
        self.projects.extend(other.projects);
        self.unchanged.extend(other.unchanged);
        self.results.extend(other.results);
        self.result_count = self.result_count.or(other.result_count);
        self.refused.extend(other.refused);
        self.missing.extend(other.missing);
        self.fingerprints.extend(other.fingerprints);
        self.baseline_entries.extend(other.baseline_entries);
        self.sources.extend(other.sources);
        self.baseline = self.baseline.or(other.baseline);
        self.timings = self.timings.zip(other.timings).map(|(ours, theirs)| ours.merge(theirs));
        self
    }

    /// The time for one call of `rule`, if it was taken.
    pub(crate) fn nanoseconds(&self, rule: &str, shape: Shape) -> Option<f64> {
        self.timings.as_ref()?.nanoseconds_per_call.get(rule)?.get(&shape.to_string()).copied()
    }

    /// The time spent on `rule`, if it was taken.
    pub(crate) fn seconds(&self, rule: &str) -> Option<f64> {
        self.timings.as_ref()?.seconds_by_rule.get(rule).copied()
    }
}
