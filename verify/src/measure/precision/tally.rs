//! Counts cases.

use std::cmp::Reverse;
use std::time::Duration;

use soundbits_domain::{Run, Word};
use soundbits_transfer::Shape;

use super::interval::Interval;
use super::measurement::{Measurement, Method, Miss, Task, Totals};
use crate::measure::best::{Bracket, Witness};
use crate::prove::Counterexample;
use crate::{Rule, Trial, Value};

pub const WORST_KEPT: usize = 3;

/// The cases so far. Of two that are as bad, it keeps the earlier.
#[derive(Default)]
pub struct Tally {
    pub totals: Totals,
    /// Cases that are unsound or surely miss a bit.
    inexact_cases: u64,
    /// Sums of squares of each case's missed bits, without and with its unsettled ones.
    squares: [u64; 2],
    pub worst: Vec<Miss>,
    /// A case must miss more bits than this to be among the worst.
    pub bar: u32,
    pub unsound: Option<Miss>,
    /// The most that a case could miss.
    top_score: u32,
}

/// How a case falls short of being exact.
struct Shortfall {
    missed: u32,
    unsettled: u32,
    is_sound: bool,
    /// Whether a sound result is known to be better. A score may round that away.
    is_beaten: bool,
}

impl Tally {
    /// Counts a case that has a defined result.
    pub fn add(&mut self, operands: &[Value], result: Value, best: Bracket) {
        let seen = best.seen.as_ref().expect("the case has a defined result");
        let bound = best.bound.as_ref().map_or(0, Value::score);
        if self.totals.cases == 0 {
            self.top_score = top_score(&result, best.witnesses[0].run());
        }
        self.top_score = self.top_score.max(seen.score()).max(bound);
        self.totals.cases += 1;
        self.totals.best_bits += u64::from(bound);
        let is_sound = best.excluded_by(&result).is_none();
        if is_sound && best.is_settled() && result.is_as_precise(seen) {
            self.totals.exact_cases += 1;
            return;
        }
        let missed = best.bound.as_ref().map_or(0, |bound| result.domain.shortfall(&result.packed, &bound.packed));
        let unsettled = seen.score().saturating_sub(bound);
        let is_beaten = best.bound.as_ref().is_some_and(|bound| !result.is_as_precise(bound));
        let case = || Miss { operands: operands.to_vec(), result, best, missed_bits: missed };
        self.add_shortfall(Shortfall { missed, unsettled, is_sound, is_beaten }, case);
    }

    fn add_shortfall(&mut self, shortfall: Shortfall, case: impl FnOnce() -> Miss) {
        let Shortfall { missed, unsettled, is_sound, is_beaten } = shortfall;
        self.totals.missed_bits += u64::from(missed);
        self.totals.unsettled_bits += u64::from(unsettled);
        self.totals.unsound_cases += u64::from(!is_sound);
        self.inexact_cases += u64::from(is_beaten || !is_sound);
        self.squares[0] += u64::from(missed).pow(2);
        self.squares[1] += u64::from(missed + unsettled).pow(2);
        if !is_sound {
            self.unsound.get_or_insert_with(case);
        } else if missed > self.bar {
            self.keep_worst([case()]);
        }
    }

    #[cold]
    pub fn keep_worst(&mut self, misses: impl IntoIterator<Item = Miss>) {
        self.worst.extend(misses);
        self.worst.sort_by_key(|miss| Reverse(miss.missed_bits));
        self.worst.truncate(WORST_KEPT);
        self.bar = self.worst.get(WORST_KEPT - 1).map_or(0, |miss| miss.missed_bits);
    }

    /// These cases, and then the `later` ones.
    pub fn merge(mut self, later: Self) -> Self {
        self.totals += later.totals;
        self.inexact_cases += later.inexact_cases;
        self.squares = [0, 1].map(|index| self.squares[index] + later.squares[index]);
        self.top_score = self.top_score.max(later.top_score);
        self.keep_worst(later.worst);
        self.unsound = self.unsound.or(later.unsound);
        self
    }

    /// As if each case had come `count` times. That is no sample, so the sums of squares are of no use.
    pub fn repeated(mut self, count: u64) -> Self {
        let Totals { cases, exact_cases, unsound_cases, best_bits, missed_bits, unsettled_bits } = &mut self.totals;
        for sum in [cases, exact_cases, unsound_cases, best_bits, missed_bits, unsettled_bits, &mut self.inexact_cases]
        {
            *sum *= count;
        }
        self
    }

    pub fn finish(self, rule: &Rule, task: Task, time: Duration) -> Measurement {
        let Totals { cases, exact_cases, missed_bits, unsettled_bits, .. } = self.totals;
        // Each end takes the unsettled bits in the way that widens the interval.
        let interval = |sums: [u64; 2], squares: [u64; 2], most| {
            let [least, greatest] = [0, 1].map(|end| Interval::of_mean(cases, sums[end], squares[end], most));
            (matches!(task.method, Method::Sampled(_)) && cases > 0)
                .then_some(Interval { low: least.low, high: greatest.high })
        };
        let exact = [exact_cases, cases - self.inexact_cases];
        Measurement {
            rule: task.rule,
            shape: task.shape,
            method: task.method,
            totals: self.totals,
            exact_share: interval(exact, exact, 1),
            missed_per_case: interval([missed_bits, missed_bits + unsettled_bits], self.squares, self.top_score.max(1)),
            worst: self.worst,
            unsound: self.unsound.map(|case| counterexample(rule, task.shape, case)),
            fault: None,
            time,
        }
    }
}

/// The highest score in the domain of `result`, which some lone and simple value reaches.
fn top_score(result: &Value, run: Run) -> u32 {
    let values = [run.value.zero(), run.value.one(), run.value.all_ones()];
    values.into_iter().map(|value| result.domain.cover(&[Run { value, ..run }]).score()).fold(0, u32::max)
}

fn counterexample(rule: &Rule, shape: Shape, Miss { operands, result: claimed, best, .. }: Miss) -> Counterexample {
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
