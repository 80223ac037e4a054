//! Measures rules against the best result.

mod interval;
mod measurement;
mod plan;
mod sample;
mod tally;

use std::time::{Duration, Instant};

pub use interval::{Draws, Interval};
pub use measurement::{Judged, Measurement, Method, Task, Totals};
pub use plan::{MOST_LISTED, Options, listed_cases, plan};
use rayon::prelude::*;
pub use soundbits_corpus::Sampler;
use soundbits_kernel::Cache;
pub(super) use tally::{Tally, WORST_KEPT, top_score};

use super::accelerators::engine_for;
use super::any_domain::measure_each;
use super::best::Proofs;
use super::too_large::TooLarge;
use crate::Rule;
use crate::rule::fault::contain_on_pool;

/// A step of a run.
#[derive(Clone, Copy, Debug)]
pub enum Progress<'a> {
    /// One more of the proofs that sampling relies on was tried. They all come first.
    Proving {
        /// How many there are.
        total: usize,
    },
    /// One task is done.
    Measured(&'a Measurement),
}

/// Measures each rule at each of its shapes whose widest width is in `widths`, on the current
/// rayon pool. The results come in the order of [`plan`], and apart from their times they are the
/// same for any number of threads. `cache` holds the proofs that sampling relies on.
///
/// # Errors
/// Before any work, if `options` ask for a sweep that could never finish.
pub fn measure(
    rules: &[Rule],
    widths: &[u32],
    cache: Cache,
    options: &Options,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Vec<Measurement>, TooLarge> {
    measure_tasks(rules, plan(rules, widths, options)?, cache, options, progress)
}

/// Does what [`measure`] does, for any part of its [`plan`].
///
/// # Errors
/// If a task is a sweep that could never finish.
pub fn measure_tasks(
    rules: &[Rule],
    tasks: Vec<Task>,
    cache: Cache,
    options: &Options,
    progress: &(dyn Fn(Progress) + Sync),
) -> Result<Vec<Measurement>, TooLarge> {
    // A sweep needs no proof, but it misses a program's defects where no result is defined.
    let needs_proof = |task: &&Task| task.method != Method::Exhaustive || rules[task.rule].is_interpreted();
    let sampled = Vec::from_iter(tasks.iter().filter(needs_proof).map(|it| (it.rule, it.shape)));
    let proving = |total| progress(Progress::Proving { total });
    let proofs = Proofs::for_tasks(rules, &sampled, |_| true, cache.clone(), &proving).with_optimality(cache, &proving);
    let no_cases = |task: Task, fault| Measurement {
        fault: Some(fault),
        unsound: proofs.refutation(task.rule, task.shape).cloned(),
        ..Tally::default().finish(&rules[task.rule], task, Duration::ZERO)
    };

    let measure = |task: Task| {
        let rule = proofs.runnable(task.rule).unwrap_or(&rules[task.rule]);
        let measured = contain_on_pool(rule, || {
            let mut measurement = measure_with(rule, task, &proofs, options)?;
            measurement.unsound = proofs.refutation(task.rule, task.shape).cloned().or(measurement.unsound);
            measurement.worst.iter_mut().for_each(|miss| engine_for(rule).thin_out(&mut miss.best));
            Ok(measurement)
        });
        measured.unwrap_or_else(|fault| Ok(no_cases(task, fault))).inspect(|it| progress(Progress::Measured(it)))
    };

    // One large sweep at a time keeps one table in memory, and has work enough for every thread.
    let (large, small): (Vec<_>, Vec<_>) = tasks.into_iter().partition(|task| task.is_large(&rules[task.rule]));
    let mut measurements = large.into_iter().map(measure).collect::<Result<Vec<_>, _>>()?;
    measurements.extend(small.into_par_iter().with_max_len(1).map(measure).collect::<Result<Vec<_>, _>>()?);
    measurements.sort_by_key(|measurement| (measurement.rule, measurement.shape.widest(), measurement.shape));
    Ok(measurements)
}

pub(super) fn measure_with(
    rule: &Rule,
    task: Task,
    proofs: &Proofs,
    options: &Options,
) -> Result<Measurement, TooLarge> {
    if task.method != Method::Exhaustive {
        return Ok(sample::measure(rule, task, proofs, options));
    }
    let (started, engine) = (Instant::now(), engine_for(rule));
    TooLarge::check(engine, rule, task.shape)?;
    let tally =
        if options.each_case { measure_each(rule, task.shape, true) } else { engine.measure_all(rule, task.shape) };
    Ok(tally.finish(rule, task, started.elapsed()))
}
