//! One part of a run that was spread over several machines.

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::text::{count, ranges};
use crate::{Entry, Report};

/// The most parts that a run can have.
pub const MOST_SHARDS: u32 = 1024;

/// Says that a report is one part of a run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Shard {
    /// Which part it is, counted from 1.
    pub index: u32,
    /// The number of parts.
    pub count: u32,
    /// The number of results in all the parts together.
    pub results: usize,
    /// A hash of every rule in the run: its name, its source line, and its terms or its library.
    pub rules: String,
    /// What `--run-id` named the run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run_id: Option<String>,
}

impl Shard {
    /// `rules` describe the rules of the whole run, in any order.
    pub fn new(
        index: u32,
        count: u32,
        results: usize,
        rules: impl IntoIterator<Item = String>,
        run_id: Option<String>,
    ) -> Self {
        let mut rules = Vec::from_iter(rules);
        rules.sort_unstable();
        Self { index, count, results, rules: digest(&rules), run_id }
    }

    pub(crate) fn check(&self) -> Result<()> {
        let Self { index, count, .. } = *self;
        ensure!((1..=count).contains(&index) && count <= MOST_SHARDS, "there is no shard {index}/{count}");
        Ok(())
    }
}

impl<E> Report<E> {
    /// Makes it one part of a run, if there is a `shard`. That counts the results of all the parts.
    pub fn set_shard(&mut self, shard: Option<Shard>) {
        self.result_count = self.result_count.filter(|_| shard.is_none());
        self.shard = shard;
    }
}

/// Long enough to tell apart what differs by accident.
pub(crate) fn digest(content: &impl Serialize) -> String {
    let json = serde_json::to_vec(content).expect("a report's keys are strings");
    blake3::hash(&json).to_hex()[..16].into()
}

/// Puts named shards together into their runs.
///
/// # Errors
/// Unless every run is complete.
pub(crate) fn join<E: Entry>(files: Vec<(String, Report<E>)>) -> Result<Vec<(String, Report<E>)>> {
    let mut runs: Vec<Vec<(String, Report<E>)>> = Vec::new();
    for (name, report) in files {
        match runs.iter_mut().find(|run| mismatch(&run[0].1, &report).is_none()) {
            Some(run) => run.push((name, report)),
            None => runs.push(vec![(name, report)]),
        }
    }
    for run in &runs {
        ensure_complete(run, &runs)?;
    }
    runs.into_iter().map(whole).collect()
}

fn shard_of<E>(report: &Report<E>) -> &Shard {
    report.shard.as_ref().expect("only shards are joined")
}

/// What keeps the two from being shards of one run, if anything does.
fn mismatch<E: Entry>(a: &Report<E>, b: &Report<E>) -> Option<&'static str> {
    let (ours, theirs) = (shard_of(a), shard_of(b));
    let differences = [
        ("the number of shards", ours.count != theirs.count),
        ("selection", a.options.rules != b.options.rules),
        ("widths", a.options.widths != b.options.widths),
        ("run id", ours.run_id != theirs.run_id),
        ("baseline", a.baseline != b.baseline),
        ("the rules or their code", (&ours.rules, ours.results) != (&theirs.rules, theirs.results)),
    ];
    differences.into_iter().find_map(|(what, differs)| differs.then_some(what)).or_else(|| a.difference(b))
}

fn ensure_complete<E: Entry>(run: &[(String, Report<E>)], runs: &[Vec<(String, Report<E>)>]) -> Result<()> {
    let (name, first) = &run[0];
    let shard = shard_of(first);
    let is_present = |index| run.iter().any(|(_, report)| shard_of(report).index == index);
    let absent: Vec<u32> = (1..=shard.count).filter(|&index| !is_present(index)).collect();
    let missing = match absent[..] {
        [] => return Ok(()),
        [index] => format!("shard {index}/{} is missing", shard.count),
        _ => format!("shards {} of {} are missing", ranges(absent), shard.count),
    };
    match runs.iter().map(|other| &other[0]).find_map(|(stranger, other)| Some((stranger, mismatch(first, other)?))) {
        Some((stranger, what)) => {
            bail!("{missing} from the run of {name}, and {stranger} is from another run: they differ in {what}")
        }
        None => bail!("{missing} from the run of {name}"),
    }
}

/// What one machine would have reported. A shard that is there twice counts once.
fn whole<E: Entry>(run: Vec<(String, Report<E>)>) -> Result<(String, Report<E>)> {
    let (name, shard) = (run[0].0.clone(), shard_of(&run[0].1).clone());
    let mut parts = BTreeMap::<u32, (String, Report<E>)>::new();
    for (file, report) in run {
        let index = shard_of(&report).index;
        if let Some((twin, earlier)) = parts.get(&index) {
            ensure!(earlier.results == report.results, "{twin} and {file} are the same shard, with different results");
        } else {
            parts.insert(index, (file, report));
        }
    }
    let mut parts = parts.into_values().map(|(_, report)| report);
    let first = parts.next().expect("a run has a shard");
    let options = first.options.clone();
    let whole =
        Report { options, shard: None, result_count: Some(shard.results), ..parts.fold(first, Report::followed_by) }
            .sorted()?;
    let found = whole.results.len();
    ensure!(
        found == shard.results,
        "the shards with {name} have {}, and their run has {}",
        count(found, "result"),
        shard.results
    );
    Ok((name, whole))
}
