//! Measures a rule on the cases of a harvest.

use soundbits_corpus::Few;
use soundbits_domain::Bits;
use soundbits_transfer::Shape;

use super::sample::Judge;
use super::survey::{Extent, Survey};
use super::tally::Tally;
use crate::{Rule, Trial, Value};

/// The solver's allowance for finding a defined result that no tried member has.
const BUDGET: u32 = 1_000_000;

/// Each case counts as often as it was met. The solver's share goes to the most frequent.
pub(super) fn tally(mut judge: Judge, cases: &[(Trial, u64)]) -> Tally {
    let weigh = |(trial, count): &(Trial, u64)| {
        let mut tally = Tally::default();
        match judge.rule.known_operands(&trial.operands) {
            Some(operands) => judge.add_known_bits(&mut tally, &operands, &trial.inputs),
            None => judge.add_values(&mut tally, trial),
        }
        tally.repeated(*count)
    };
    cases.iter().map(weigh).fold(Tally::default(), Tally::merge)
}

/// Members of the operands that have a defined result, if any are found.
pub(crate) fn defined_inputs(rule: &Rule, shape: Shape, operands: &[Value]) -> Option<Few<Bits>> {
    let mut survey = Survey::new(rule, shape, &[], operands);
    survey.try_corners();
    if survey.found.witnesses.is_empty() {
        survey.settle(Extent::QUICK);
    }
    if survey.found.witnesses.is_empty() && !survey.found.is_vacuous {
        survey.has_run_outside(None, BUDGET);
    }
    survey.found.witnesses.into_iter().next().map(|witness| witness.inputs)
}
