//! Measures rules against the best result.

mod best;
mod bracket;
mod check;
mod enumerate;
mod harvested;
mod interval;
mod measurement;
mod members;
mod plan;
mod proofs;
mod query;
mod row_counts;
mod sample;
mod search;
mod split;
mod survey;
mod sweep;
mod tally;

use std::time::{Duration, Instant};

pub use best::{Best, Witness, best, bracket, brief_bracket};
pub use bracket::Bracket;
pub use interval::Interval;
pub use measurement::{Measurement, Miss, Totals};
pub use plan::{Method, Options, Task, TooLarge, plan};
use rayon::prelude::*;
pub use soundbits_corpus::Sampler;
pub use sweep::sweep;

pub(crate) use self::check::check;
pub(crate) use self::enumerate::enumerate;
pub(crate) use self::harvested::defined_inputs;
pub(crate) use self::proofs::Proofs;
pub(crate) use self::sweep::{Planes, Row, Visitor, sweep_rules};
use self::tally::Tally;
use crate::fault::contain_on_pool;
use crate::kernel::Cache;
use crate::{Rule, Value};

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
    let sampled: Vec<Task> = tasks.iter().copied().filter(|task| task.method != Method::Exhaustive).collect();
    let proofs = Proofs::for_tasks(rules, &sampled, |_| true, cache, &|total| progress(Progress::Proving { total }));
    let no_cases = |task: Task, fault| Measurement {
        fault: Some(fault),
        unsound: proofs.refutation(task).cloned(),
        ..Tally::default().finish(&rules[task.rule], task, Duration::ZERO)
    };

    let measure = |task: Task| {
        let rule = &rules[task.rule];
        let measured = contain_on_pool(rule, || match task.method {
            Method::Exhaustive => measure_by_sweep(rule, task),
            Method::Sampled(_) | Method::Harvested => Ok(sample::measure(rule, task, &proofs, options)),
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

fn measure_by_sweep(rule: &Rule, task: Task) -> Result<Measurement, TooLarge> {
    let (started, shape) = (Instant::now(), task.shape);
    if !rule.is_on_known_bits() {
        let visit = |tally: &mut Tally, operands: &[_], best| {
            tally.add_values(operands, rule.apply_values(operands, shape), best);
        };
        return Ok(enumerate(rule, shape, visit, Tally::merge).finish(rule, task, started.elapsed()));
    }
    let mut tally = sweep_rules(&[rule], shape, Tally::default)?;
    for Miss { operands, best, .. } in tally.kept_cases() {
        if let Some((operands, bound)) =
            rule.known_operands(operands).zip(best.bound.as_ref().and_then(Value::as_known))
        {
            *best = search::witnesses(&rule.operation, shape, &operands, bound).into();
        }
    }
    Ok(tally.finish(rule, task, started.elapsed()))
}
