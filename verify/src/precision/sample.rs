//! Measures a rule on sampled cases.

use std::ops::Range;
use std::time::{Duration, Instant};

use rayon::prelude::*;
use soundbits_corpus::Cases;
use soundbits_transfer::Shape;

use super::proofs::Proofs;
use super::search::{Effort, Search, with_choice};
use super::survey::{Extent, Survey};
use super::tally::Tally;
use super::{Measurement, Options, Task};
use crate::{Rule, Trial, Value};

/// The cases that one thread takes at a time, and that share an allowance of solver queries.
const BLOCK: u64 = 1000;
/// A cast has about 30 shapes for each width, and outside known bits its cases are not cheap.
const CAST_SHARE: u64 = 10;
pub(super) const QUICK: Effort = Effort { splits: 1024, enumerated_bits: 18, budget: 0 };

pub(super) fn measure(rule: &Rule, task: Task, proofs: &Proofs, options: &Options) -> Measurement {
    let is_thinned = task.shape.from_width.is_some() && !rule.is_on_known_bits();
    let samples = options.samples.div_ceil(if is_thinned { CAST_SHARE } else { 1 });
    let proved = proofs.proved(rule, Some(task.rule), task.shape);
    let tally = if rule.is_on_known_bits() { tally_known_bits } else { tally_values };
    let block = |number: u64| {
        let (started, first) = (Instant::now(), number * BLOCK);
        (tally(rule, task.shape, first..samples.min(first.saturating_add(BLOCK)), &proved, options), started.elapsed())
    };
    let (tally, time) = (0..samples.div_ceil(BLOCK))
        .into_par_iter()
        .map(block)
        .reduce(<(Tally, Duration)>::default, |earlier, later| (earlier.0.merge(later.0), earlier.1 + later.1));
    let measurement = tally.finish(rule, task, time);
    let unsound = proofs.refutation(task).cloned().or(measurement.unsound);
    Measurement { unsound, fault: proofs.fault(task.rule, task.shape), ..measurement }
}

fn tally_values(rule: &Rule, shape: Shape, indices: Range<u64>, proved: &[&Rule], options: &Options) -> Tally {
    let mut solver_cases = (indices.end - indices.start) * u64::from(options.solver_cases) / BLOCK;
    let mut tally = Tally::default();
    for trial in indices.filter_map(|index| Trial::draw(rule, shape, options.sampler, options.seed, index)) {
        let mut survey = Survey::new(rule, shape, proved, &trial.operands);
        survey.try_member(0, trial.inputs.clone());
        survey.settle(Extent::QUICK);
        if !survey.found.is_settled() && solver_cases > 0 {
            solver_cases -= 1;
            survey.ask_solver(Extent::QUICK, options.budget);
        }
        let (result, best) = (rule.apply_values(&trial.operands, shape), survey.found);
        let is_explained = |bound: &Value| *bound == result || best.excluded_by(bound).is_none();
        assert!(best.bound.iter().all(is_explained), "a proved rule for {} is unsound on {trial:?}", rule.name);
        tally.add_values(&trial.operands, result, best);
    }
    tally
}

fn tally_known_bits(rule: &Rule, shape: Shape, indices: Range<u64>, proved: &[&Rule], options: &Options) -> Tally {
    let operation = &rule.operation;
    let cases = Cases { sampler: options.sampler, signature: operation.signature, shape, seed: options.seed };
    let (mut tally, mut solver_cases) = (Tally::default(), options.solver_cases);
    for case in indices.filter_map(|index| cases.get(index, |inputs| operation.apply(inputs, shape).defined)) {
        let mut search = Search::new(operation, shape, proved, with_choice(cases.signature, &case.operands, shape));
        search.try_member(&case.inputs);
        search.settle(QUICK);
        if !search.is_settled() && solver_cases > 0 {
            solver_cases -= 1;
            search.ask_solver(options.budget);
        }
        let (result, best) = (rule.apply(&case.operands, shape), search.finish());
        // A run outside the bound means a false proof. Unless this rule's, which is reported, stop.
        let is_explained = best.seen.is_within(best.bound) || !best.seen.is_within(result);
        assert!(is_explained, "a proved rule for {} is unsound on {:?}", operation.name, case.operands);
        tally.add(&case.operands, result, &best);
    }
    tally
}
