//! Measures a rule on sampled or harvested cases.

use std::time::{Duration, Instant};

use rayon::prelude::*;

use super::interval::Interval;
use super::measurement::{Judged, Measurement, Task};
use super::plan::Options;
use super::tally::Tally;
use crate::measure::accelerators::engine_for;
use crate::measure::best::{Case, Effort, Proofs};
use crate::prove::Verdict;
use crate::{Rule, Trial, Value};

/// The cases that one thread takes at a time, and that share an allowance of solver queries.
const BLOCK: u64 = 1000;

pub(super) fn measure(rule: &Rule, task: Task, proofs: &Proofs, options: &Options) -> Measurement {
    let (shape, engine, proved) = (task.shape, engine_for(rule), proofs.proved(rule, Some(task.rule), task.shape));
    let optimal = proofs.optimal(rule, Some(task.rule), shape);
    let is_proved = proofs.verdict(task.rule, shape) == Some(&Verdict::Proved);
    let add = |tally: &mut Tally, trial: &Trial, count: u64, solver_cases: &mut u64| {
        let (result, operands): (Value, _) = (rule.apply(&trial.operands, shape), &trial.operands);
        let known_best: Option<Value> =
            optimal.iter().find(|it| it.takes(operands)).map(|it| it.apply(operands, shape));
        let mut search = engine.search(Case { rule, shape, operands, proved: &proved });
        search.start_from(&trial.inputs);
        // Any other result needs runs, to show that it is wrong or what it misses.
        if known_best.as_ref() != Some(&result) {
            search.explore(Effort::Quick);
        }
        if known_best.is_none() && !search.is_settled() && *solver_cases > 0 {
            *solver_cases -= 1;
            search.ask_solver(Effort::Quick, options.budget);
        }
        // One that says more than the best is wrong, and one that says as much in another way may be.
        let is_suspect = !is_proved && known_best.as_ref().is_some_and(|it| *it != result && result.is_as_precise(it));
        if is_suspect {
            search.ask_solver(Effort::Brief, options.budget);
        }
        let mut best = search.finish();
        // It counts as wrong only with a run to show it, and otherwise the search's own bounds stand.
        if known_best.is_some() && (!is_suspect || best.excluded_by(&result).is_some()) {
            (best.seen, best.bound) = (known_best.clone(), known_best);
        }
        // A run outside the bound means a false proof. Unless this rule's, which is reported, stop.
        let is_explained = |bound: &Value| {
            *bound == result || best.excluded_by(bound).is_none() || best.excluded_by(&result).is_some()
        };
        assert!(
            best.bound.as_ref().is_none_or(is_explained),
            "a proved rule for {} is unsound on {trial:?}",
            rule.name
        );
        tally.add(Judged { operands: operands.clone(), result, best, count }, options.each_case);
    };

    let harvested = options.harvest.as_ref().map(|harvest| harvest.cases(rule, shape));
    let count = harvested.as_ref().map_or(options.samples_of(rule, shape), |cases| cases.len() as u64);
    let block = |number: u64| {
        let (started, first, mut tally) = (Instant::now(), number * BLOCK, Tally::default());
        let (end, mut solver_cases) = (count.min(first.saturating_add(BLOCK)), u64::from(options.solver_cases));
        if let Some(cases) = &harvested {
            // Each case counts as often as it was met. The solver's share goes to the most frequent.
            for (trial, times) in &cases[first as usize..end as usize] {
                add(&mut tally, trial, *times, &mut solver_cases);
            }
        } else {
            if !engine.has_cheap_cases() {
                solver_cases = (end - first) * solver_cases / BLOCK;
            }
            let trials =
                (first..end).filter_map(|index| Trial::draw(rule, shape, options.sampler, options.seed, index));
            trials.for_each(|trial| add(&mut tally, &trial, 1, &mut solver_cases));
        }
        (tally, started.elapsed())
    };
    let (tally, time) = (0..count.div_ceil(BLOCK))
        .into_par_iter()
        .map(block)
        .reduce(<(Tally, Duration)>::default, |earlier, later| (earlier.0.merge(later.0), earlier.1 + later.1));
    let mut measured = Measurement { fault: proofs.fault(task.rule, shape), ..tally.finish(rule, task, time) };
    if proofs.is_optimal(task.rule, shape) {
        measured.is_optimal = true;
        measured.exact_share = measured.exact_share.map(|_| Interval::exactly(1.0));
        measured.missed_per_case = measured.missed_per_case.map(|_| Interval::exactly(0.0));
    }
    measured
}
