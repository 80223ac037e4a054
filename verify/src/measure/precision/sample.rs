//! Measures a rule on sampled or harvested cases.

use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::measurement::{Measurement, Task};
use super::plan::Options;
use super::tally::Tally;
use crate::measure::accelerators::engine_for;
use crate::measure::best::{Case, Effort, Proofs};
use crate::{Rule, Trial, Value};

/// The cases that one thread takes at a time, and that share an allowance of solver queries.
const BLOCK: u64 = 1000;
/// A cast has about 30 shapes for each width, which is too many for cases that are not cheap.
const CAST_SHARE: u64 = 10;

pub(super) fn measure(rule: &Rule, task: Task, proofs: &Proofs, options: &Options) -> Measurement {
    let (shape, engine, proved) = (task.shape, engine_for(rule), proofs.proved(rule, Some(task.rule), task.shape));
    let add = |tally: &mut Tally, trial: &Trial, solver_cases: &mut u64| {
        let mut search = engine.search(Case { rule, shape, operands: &trial.operands, proved: &proved });
        search.start_from(&trial.inputs);
        search.explore(Effort::Quick);
        if !search.is_settled() && *solver_cases > 0 {
            *solver_cases -= 1;
            search.ask_solver(Effort::Quick, options.budget);
        }
        let (result, best): (Value, _) = (rule.apply(&trial.operands, shape), search.finish());
        // A run outside the bound means a false proof. Unless this rule's, which is reported, stop.
        let is_explained = |bound: &Value| {
            *bound == result || best.excluded_by(bound).is_none() || best.excluded_by(&result).is_some()
        };
        assert!(
            best.bound.as_ref().is_none_or(is_explained),
            "a proved rule for {} is unsound on {trial:?}",
            rule.name
        );
        tally.add(&trial.operands, result, best);
    };

    let harvested = options.harvest.as_ref().map(|harvest| harvest.cases(rule, shape));
    let is_thinned = shape.from_width.is_some() && !engine.has_cheap_cases();
    let samples = options.samples.div_ceil(if is_thinned { CAST_SHARE } else { 1 });
    let count = harvested.as_ref().map_or(samples, |cases| cases.len() as u64);
    let block = |number: u64| {
        let (started, first, mut tally) = (Instant::now(), number * BLOCK, Tally::default());
        let (end, mut solver_cases) = (count.min(first.saturating_add(BLOCK)), u64::from(options.solver_cases));
        if let Some(cases) = &harvested {
            // Each case counts as often as it was met. The solver's share goes to the most frequent.
            for (trial, times) in &cases[first as usize..end as usize] {
                let mut once = Tally::default();
                add(&mut once, trial, &mut solver_cases);
                tally = tally.merge(once.repeated(*times));
            }
        } else {
            if !engine.has_cheap_cases() {
                solver_cases = (end - first) * solver_cases / BLOCK;
            }
            let trials =
                (first..end).filter_map(|index| Trial::draw(rule, shape, options.sampler, options.seed, index));
            trials.for_each(|trial| add(&mut tally, &trial, &mut solver_cases));
        }
        (tally, started.elapsed())
    };
    let (tally, time) = (0..count.div_ceil(BLOCK))
        .into_par_iter()
        .map(block)
        .reduce(<(Tally, Duration)>::default, |earlier, later| (earlier.0.merge(later.0), earlier.1 + later.1));
    Measurement { fault: proofs.fault(task.rule, shape), ..tally.finish(rule, task, time) }
}
