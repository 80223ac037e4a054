//! Counts cases.

use std::cmp::Reverse;
use std::time::Duration;

use soundbits_domain::{Run, Word};
use soundbits_transfer::Shape;

use super::interval::{Draws, Interval};
use super::measurement::{Judged, Measurement, Method, Task, Totals};
use crate::measure::best::Witness;
use crate::prove::Counterexample;
use crate::{Rule, Trial, Value};

pub const WORST_KEPT: usize = 3;
const FREQUENT_KEPT: usize = 10;

/// The cases so far. Of two that are as bad, it keeps the earlier.
#[derive(Default)]
pub struct Tally {
    pub totals: Totals,
    /// What the cases that are not shown exact miss, at least and at most.
    losses: [Draws; 2],
    pub worst: Vec<Judged>,
    /// A case must miss more bits than this to be among the worst.
    pub bar: u32,
    frequent: Vec<Judged>,
    listed: Vec<Judged>,
    pub unsound: Option<Judged>,
    /// The most that a case could miss.
    top_score: u32,
}

impl Tally {
    /// Counts a case that has a defined result, and perhaps `lists` it.
    pub fn add(&mut self, case: Judged, lists: bool) {
        let Judged { result, best, count, .. } = &case;
        let (seen, bound) = (best.seen.as_ref().map_or(0, Value::score), best.bound.as_ref().map_or(0, Value::score));
        if self.totals.cases == 0 {
            self.top_score = top_score(result, best.witnesses[0].run());
        }
        self.top_score = self.top_score.max(seen).max(bound);
        self.totals.cases += count;
        self.totals.best_bits += count * u64::from(bound);
        if lists {
            self.listed.push(case.without_witnesses());
        }
        let is_exact = case.is_exact();
        if is_exact == Some(true) {
            self.totals.exact_cases += count;
            return;
        }
        let (missed, unsettled, is_sound) = (case.missed(), case.unsettled(), best.excluded_by(result).is_none());
        self.totals.missed_bits += count * u64::from(missed);
        self.totals.unsettled_bits += count * u64::from(unsettled);
        self.totals.unsettled_cases += count * u64::from(is_exact.is_none());
        self.totals.unsound_cases += count * u64::from(!is_sound);
        self.losses[0].add(missed.into(), *count);
        self.losses[1].add((missed + unsettled).into(), *count);
        if !is_sound {
            self.unsound.get_or_insert(case);
            return;
        }
        if missed > 0 && *count > 1 {
            self.keep_frequent([case.without_witnesses()]);
        }
        if missed > self.bar {
            self.keep_worst([case]);
        }
    }

    #[cold]
    pub fn keep_worst(&mut self, misses: impl IntoIterator<Item = Judged>) {
        self.worst.extend(misses);
        self.worst.sort_by_key(|miss| Reverse(miss.missed()));
        self.worst.truncate(WORST_KEPT);
        self.bar = self.worst.get(WORST_KEPT - 1).map_or(0, Judged::missed);
    }

    fn keep_frequent(&mut self, misses: impl IntoIterator<Item = Judged>) {
        self.frequent.extend(misses);
        self.frequent.sort_by_key(|miss| Reverse(miss.count));
        self.frequent.truncate(FREQUENT_KEPT);
    }

    /// These cases, and then the `later` ones.
    pub fn merge(mut self, later: Self) -> Self {
        self.totals += later.totals;
        self.losses.iter_mut().zip(&later.losses).for_each(|(all, more)| all.extend(more));
        self.top_score = self.top_score.max(later.top_score);
        self.keep_worst(later.worst);
        self.keep_frequent(later.frequent);
        self.listed.extend(later.listed);
        self.unsound = self.unsound.or(later.unsound);
        self
    }

    pub fn finish(mut self, rule: &Rule, task: Task, time: Duration) -> Measurement {
        let Totals { cases, exact_cases, unsettled_cases, .. } = self.totals;
        let is_sample = matches!(task.method, Method::Sampled(_)) && cases > 0;
        self.losses.iter_mut().filter(|_| exact_cases > 0).for_each(|losses| losses.add(0, exact_cases));
        Measurement {
            rule: task.rule,
            shape: task.shape,
            method: task.method,
            totals: self.totals,
            is_optimal: false,
            exact_share: is_sample.then(|| Interval::of_share(cases, exact_cases, exact_cases + unsettled_cases)),
            missed_per_case: is_sample
                .then(|| Interval::of_mean(self.losses.each_ref(), [0, self.top_score.max(1).into()])),
            worst: self.worst,
            frequent: self.frequent,
            listed: self.listed,
            unsound: self.unsound.map(|case| counterexample(rule, task.shape, case)),
            fault: None,
            time,
        }
    }
}

/// The highest score in the domain of `result`, which some lone and simple value reaches.
pub fn top_score(result: &Value, run: Run) -> u32 {
    let values = [run.value.zero(), run.value.one(), run.value.all_ones()];
    values.into_iter().map(|value| result.domain.cover(&[Run { value, ..run }]).score()).fold(0, u32::max)
}

fn counterexample(rule: &Rule, shape: Shape, Judged { operands, result: claimed, best, .. }: Judged) -> Counterexample {
    let Witness { inputs, value: actual } = best.excluded_by(&claimed).expect("a witness shows it").clone();
    let trial = Trial { operands, inputs };
    // A black box may answer otherwise the second time. It was wrong all the same.
    Counterexample::replay(rule, shape, &trial).unwrap_or_else(|| Counterexample {
        shape,
        operands: trial.operands,
        inputs: trial.inputs.to_vec(),
        claimed,
        actual,
        defect: None,
        choices: Vec::new(),
        machine_code: None,
        blamed: None,
    })
}
