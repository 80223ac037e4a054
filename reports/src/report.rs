//! What all reports have in common.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use anyhow::{Result, bail};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Shape, Shard, Status, Timings};

/// The version of the format that is written. Every earlier one is read.
pub const SCHEMA_VERSION: u32 = 1;

/// One result of a command.
pub trait Entry: PartialEq + Sized + Serialize {
    /// What it amounts to that a run lacks an entry of its baseline.
    const MISSING: Status = Status::Fails;

    /// What the result is about. Results are sorted by it, and a report has each at most once.
    fn key(&self) -> impl Ord;
    /// The key, in words.
    fn subject(&self) -> String;
    /// What it amounts to.
    fn status(&self) -> Status;
    /// Takes `other` in, if the two are to be one result, and says whether it did.
    fn absorb(&mut self, other: &Self) -> bool {
        self == other
    }
    /// Checks one that was read from a file.
    ///
    /// # Errors
    /// If it is past a limit that rendering relies on.
    fn check(&self) -> Result<()> {
        Ok(())
    }
    /// Writes a report of such results for people.
    fn render(report: &Report<Self>, out: &mut fmt::Formatter) -> fmt::Result;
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
    /// In a fixed order.
    pub results: Vec<E>,
    /// What a baseline has a result for and this run, though it was a full one, has not.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub missing: BTreeSet<String>,
    /// Where each rule is written, as `FILE:LINE`.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub sources: BTreeMap<String, String>,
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
        let missing = self.missing.iter().map(|_| E::MISSING);
        let idle = (self.results.is_empty() && self.shard.is_none()).then_some(Status::Undecided);
        self.results.iter().map(E::status).chain(missing).chain(idle).max().unwrap_or(Status::Holds)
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
        Ok(self)
    }

    /// What keeps the two from being parts of one run, if anything does.
    pub(crate) fn difference(&self, other: &Self) -> Option<&'static str> {
        let settings = |options: &Options| Options {
            rules: Vec::new(),
            widths: BTreeSet::new(),
            modules: Vec::new(),
            ..options.clone()
        };
        let differs = |(peer, version)| other.peers.get(peer).is_some_and(|theirs| theirs != version);
        let differences = [
            ("program version", self.program_version != other.program_version),
            ("solver", self.solver != other.solver),
            ("peer version", self.peers.iter().any(differs)),
            (
                "imported function",
                self.imports.iter().any(|(rule, how)| other.imports.get(rule).is_some_and(|it| it != how)),
            ),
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
        self.results.extend(other.results);
        self.missing.extend(other.missing);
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

    /// The line that ends a table, and says what made it.
    pub(crate) fn footer(&self) -> String {
        let mut parts = vec![format!("soundbits {}", self.program_version), self.solver.clone()];
        parts.extend(self.peers.iter().map(|(peer, version)| format!("peer {peer} ({version})")));
        parts.push(format!("seed {}", self.seed));
        parts.extend(self.shard.as_ref().map(|shard| format!("shard {}/{}", shard.index, shard.count)));
        parts.extend(self.timings.as_ref().map(|timings| format!("{:.2} s", timings.seconds)));
        let imports = self.imports.iter().map(|(rule, how)| format!("{rule} is {how}\n"));
        imports.chain([parts.join(", ")]).collect()
    }
}

impl<E: Entry> fmt::Display for Report<E> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.shard {
            Some(_) if self.results.is_empty() && self.missing.is_empty() => {
                writeln!(out, "this shard has nothing to do\n{}", self.footer())
            }
            _ => E::render(self, out),
        }
    }
}
