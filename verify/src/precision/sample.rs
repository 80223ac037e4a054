//! Measures a rule on sampled or harvested cases.

use std::ops::Range;
use std::time::{Duration, Instant};

use rayon::prelude::*;
use soundbits_corpus::Cases;
use soundbits_domain::Bits;
use soundbits_transfer::Shape;

use super::proofs::Proofs;
use super::search::{Effort, Search, with_choice};
use super::survey::{Extent, Survey};
use super::tally::Tally;
use super::{Measurement, Options, Task, harvested};
use crate::{Known, Rule, Trial, Value};

/// The cases that one thread takes at a time, and that share an allowance of solver queries.
const BLOCK: u64 = 1000;
/// A cast has about 30 shapes for each width, and outside known bits its cases are not cheap.
const CAST_SHARE: u64 = 10;
pub(super) const QUICK: Effort = Effort { splits: 1024, enumerated_bits: 18, budget: 0 };

pub(super) fn measure(rule: &Rule, task: Task, proofs: &Proofs, options: &Options) -> Measurement {
    let (shape, proved) = (task.shape, proofs.proved(rule, Some(task.rule), task.shape));
    let cases = options.harvest.as_ref().map(|harvest| harvest.cases(rule, shape));
    let is_thinned = shape.from_width.is_some() && !rule.is_on_known_bits();
    let samples = options.samples.div_ceil(if is_thinned { CAST_SHARE } else { 1 });
    let count = cases.as_ref().map_or(samples, |cases| cases.len() as u64);
    let block = |number: u64| {
        let (started, first) = (Instant::now(), number * BLOCK);
        let indices = first..count.min(first.saturating_add(BLOCK));
        let judge = Judge { rule, shape, proved: &proved, options, solver_cases: options.solver_cases.into() };
        let tally = match &cases {
            Some(cases) => harvested::tally(judge, &cases[indices.start as usize..indices.end as usize]),
            None if rule.is_on_known_bits() => judge.tally_known_bits(indices),
            None => judge.tally_values(indices),
        };
        (tally, started.elapsed())
    };
    let (tally, time) = (0..count.div_ceil(BLOCK))
        .into_par_iter()
        .map(block)
        .reduce(<(Tally, Duration)>::default, |earlier, later| (earlier.0.merge(later.0), earlier.1 + later.1));
    let measurement = tally.finish(rule, task, time);
    let unsound = proofs.refutation(task).cloned().or(measurement.unsound);
    Measurement { unsound, fault: proofs.fault(task.rule, task.shape), ..measurement }
}

/// Finds the best results of one block's cases.
pub(super) struct Judge<'a> {
    pub rule: &'a Rule,
    shape: Shape,
    proved: &'a [&'a Rule],
    options: &'a Options,
    /// How many more cases may go to the solver.
    solver_cases: u64,
}

impl Judge<'_> {
    fn tally_values(mut self, indices: Range<u64>) -> Tally {
        self.solver_cases = (indices.end - indices.start) * self.solver_cases / BLOCK;
        let Self { rule, shape, options, .. } = self;
        let mut tally = Tally::default();
        for trial in indices.filter_map(|index| Trial::draw(rule, shape, options.sampler, options.seed, index)) {
            self.add_values(&mut tally, &trial);
        }
        tally
    }

    fn tally_known_bits(mut self, indices: Range<u64>) -> Tally {
        let Self { rule: Rule { operation, .. }, shape, options, .. } = self;
        let mut tally = Tally::default();
        let cases = Cases { sampler: options.sampler, signature: operation.signature, shape, seed: options.seed };
        for case in indices.filter_map(|index| cases.get(index, |inputs| operation.apply(inputs, shape).defined)) {
            self.add_known_bits(&mut tally, &case.operands, &case.inputs);
        }
        tally
    }

    pub fn add_values(&mut self, tally: &mut Tally, trial: &Trial) {
        let Self { rule, shape, proved, options, .. } = *self;
        let mut survey = Survey::new(rule, shape, proved, &trial.operands);
        survey.try_member(0, trial.inputs.clone());
        survey.settle(Extent::QUICK);
        if !survey.found.is_settled() && self.solver_cases > 0 {
            self.solver_cases -= 1;
            survey.ask_solver(Extent::QUICK, options.budget);
        }
        let (result, best) = (rule.apply_values(&trial.operands, shape), survey.found);
        let is_explained = |bound: &Value| *bound == result || best.excluded_by(bound).is_none();
        assert!(best.bound.iter().all(is_explained), "a proved rule for {} is unsound on {trial:?}", rule.name);
        tally.add_values(&trial.operands, result, best);
    }

    pub fn add_known_bits(&mut self, tally: &mut Tally, operands: &[Known], inputs: &[Bits]) {
        let Self { rule: rule @ Rule { operation, .. }, shape, proved, options, .. } = *self;
        let mut search = Search::new(operation, shape, proved, with_choice(operation.signature, operands, shape));
        search.try_member(inputs);
        search.settle(QUICK);
        if !search.is_settled() && self.solver_cases > 0 {
            self.solver_cases -= 1;
            search.ask_solver(options.budget);
        }
        let (result, best) = (rule.apply(operands, shape), search.finish());
        // A run outside the bound means a false proof. Unless this rule's, which is reported, stop.
        let is_explained = best.seen.is_within(best.bound) || !best.seen.is_within(result);
        assert!(is_explained, "a proved rule for {} is unsound on {operands:?}", operation.name);
        tally.add(operands, result, &best);
    }
}
