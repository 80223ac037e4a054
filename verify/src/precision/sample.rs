//! Measures a rule on sampled cases.

use std::ops::Range;
use std::time::{Duration, Instant};

use rayon::prelude::*;
use soundbits_corpus::Cases;

use super::proofs::Proofs;
use super::search::{Effort, Search, with_choice};
use super::tally::Tally;
use super::{Measurement, Options, Task};
use crate::Rule;

/// The cases that one thread takes at a time, and that share an allowance of solver queries.
const BLOCK: u64 = 1000;
pub(super) const QUICK: Effort = Effort { splits: 1024, enumerated_bits: 18, budget: 0 };

pub(super) fn measure(rule: &Rule, task: Task, proofs: &Proofs, options: &Options) -> Measurement {
    let Options { sampler, seed, samples, .. } = *options;
    let cases = Cases { sampler, signature: rule.operation.signature, shape: task.shape, seed };
    let proved = proofs.proved(&rule.operation, Some(task.rule), task.shape);
    let block = |number: u64| {
        let (started, first) = (Instant::now(), number * BLOCK);
        (tally(rule, cases, first..samples.min(first.saturating_add(BLOCK)), &proved, options), started.elapsed())
    };
    let (tally, time) = (0..samples.div_ceil(BLOCK))
        .into_par_iter()
        .map(block)
        .reduce(<(Tally, Duration)>::default, |earlier, later| (earlier.0.merge(later.0), earlier.1 + later.1));
    let measurement = tally.finish(rule, task, time);
    Measurement { unsound: proofs.refutation(task).cloned().or(measurement.unsound), ..measurement }
}

fn tally(rule: &Rule, cases: Cases, indices: Range<u64>, proved: &[&Rule], options: &Options) -> Tally {
    let (operation, shape) = (&rule.operation, cases.shape);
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
