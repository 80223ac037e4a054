//! Deals the work of one run out to several, which need not hear from each other.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;
use soundbits_reports::Shard;
use soundbits_transfer::Shape;
use soundbits_verify::Rule;
use soundbits_verify::prove::rests_on_columns;

use super::describe;
use super::fingerprint::Fingerprints;

/// What any width costs, in units of what a bit more does.
const OVERHEAD: usize = 8;
/// No bundle is much more than one in this many of a shard's share, so that the shares come out even.
const BUNDLES_PER_SHARD: usize = 4;

/// Up to here the lemmas for the columns of a product are too quick to be worth keeping together.
const CHEAP_COLUMNS: u32 = 16;

/// One rule at one shape.
#[derive(Clone, Copy)]
pub struct Job {
    /// The rule's position.
    pub rule: usize,
    pub shape: Shape,
    /// Whether it proves lemmas and helpers that other jobs need too.
    pub proves: bool,
}

/// One shard of a run.
#[derive(Clone)]
pub struct Part {
    /// Counted from 1.
    pub index: u32,
    pub count: u32,
    pub run_id: Option<String>,
}

impl Part {
    /// Drops the other shards' part of `work`, which is sorted by rule, and gives what the report must say of that.
    pub(super) fn keep_own<T>(
        &self,
        rules: &[Rule],
        fingerprints: &Fingerprints,
        work: &mut Vec<T>,
        job: impl Fn(&T) -> Job,
    ) -> Shard {
        let Self { index, count, .. } = *self;
        let jobs: Vec<Job> = work.iter().map(job).collect();
        let mut owners = deal(rules, &jobs, count as usize).into_iter();
        work.retain(|_| owners.next() == Some(index as usize - 1));
        // Every shard hashes the other shards' widths too, as an edit may show at one width alone.
        let described = jobs.par_chunk_by(|a, b| a.rule == b.rule).map(|jobs| {
            let (rule, shapes) = (&rules[jobs[0].rule], Vec::from_iter(jobs.iter().map(|job| job.shape)));
            format!("{} {} {}", rule.name, describe::source(rule).unwrap_or_default(), fingerprints.at(rule, &shapes))
        });
        Shard::new(index, count, jobs.len(), described.collect::<Vec<_>>(), self.run_id.clone())
    }
}

/// One rule at one width. Cells sort by width, and then so that the rules for an operation are neighbours.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Cell<'a> {
    width: u32,
    operation: &'a str,
    rule: &'a str,
}

/// The shard of each job, counted from 0.
///
/// A helper or a lemma is proved once for each width, whichever rules use it. So a shard gets whole
/// widths, and a width is cut up only if it is too large a part of the run.
fn deal(rules: &[Rule], jobs: &[Job], shards: usize) -> Vec<usize> {
    let cell = |job: &Job| {
        let rule = &rules[job.rule];
        Cell { width: job.shape.widest(), operation: rule.operation.name, rule: &rule.name }
    };
    let proving: BTreeSet<Cell> = jobs.iter().filter(|job| job.proves).map(cell).collect();
    let apart: BTreeSet<Cell> = jobs.iter().map(cell).filter(|cell| !proving.contains(cell)).collect();
    // Sweeps share nothing, and neighbours cost about the same.
    let mut owners: BTreeMap<Cell, usize> = apart.into_iter().rev().zip((0..shards).rev().cycle()).collect();

    let with_columns = BTreeSet::from_iter(rules.iter().filter(|it| rests_on_columns(it)).map(|it| it.name.as_str()));
    let (by_columns, by_width): (Vec<Cell>, Vec<Cell>) =
        proving.iter().partition(|cell| cell.width > CHEAP_COLUMNS && with_columns.contains(cell.rule));
    let weight = |cells: &[Cell]| cells.iter().map(|cell| cell.width as usize + OVERHEAD).sum::<usize>();
    let heaviest = weight(&by_width).div_ceil(shards * BUNDLES_PER_SHARD);
    let widths = by_width.chunk_by(|a, b| a.width == b.width);
    let bundles = widths.flat_map(|cells| cells.chunks(cells.len().div_ceil(weight(cells).div_ceil(heaviest))));
    let mut bundles: Vec<&[Cell]> = bundles.chain([&by_columns[..]]).collect();
    bundles.sort_by_key(|bundle| Reverse(weight(bundle)));
    let mut loads = vec![0; shards];
    for bundle in bundles {
        let lightest = (0..shards).min_by_key(|&shard| loads[shard]).expect("there is a shard");
        loads[lightest] += weight(bundle);
        owners.extend(bundle.iter().map(|&cell| (cell, lightest)));
    }
    jobs.iter().map(|job| owners[&cell(job)]).collect()
}
