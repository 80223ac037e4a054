//! Puts the shards of a run together.

use std::collections::BTreeMap;

use anyhow::{Result, bail, ensure};

use crate::words::{count, ranges};
use crate::{Entry, Report, Shard};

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
