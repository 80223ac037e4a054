//! Counts cases.

use std::cmp::Reverse;
use std::time::Duration;

use soundbits_domain::{Abstract, Bits};
use soundbits_transfer::Shape;

use super::{Best, Interval, Measurement, Method, Miss, Task, Totals, Witness};
use crate::prove::Counterexample;
use crate::{Known, Rule, Trial, Value};

const WORST_KEPT: usize = 3;

/// The cases so far. Of two that are as bad, it keeps the earlier.
#[derive(Default)]
pub(super) struct Tally {
    totals: Totals,
    /// Cases that are unsound or surely miss a bit.
    inexact_cases: u64,
    /// Sums of squares of each case's missed bits, without and with its unsettled ones.
    squares: [u64; 2],
    worst: Vec<Miss>,
    /// A case must miss more bits than this to be among the worst.
    bar: u32,
    unsound: Option<Miss>,
}

impl Tally {
    /// Counts a case that has a defined result.
    #[inline(always)]
    pub fn add(&mut self, operands: &[Known], result: Known, best: &Best) {
        let count = |bits: Bits| bits.unsigned().count_ones();
        self.totals.cases += 1;
        self.totals.best_bits += u64::from(count(best.bound.known()));
        let unsettled = count(best.bound.unknown() & best.seen.known());
        if (result.zeros(), result.ones(), unsettled) == (best.seen.zeros(), best.seen.ones(), 0) {
            self.totals.exact_cases += 1;
            return;
        }
        let (missed, is_sound) = (count(best.bound.known() & result.unknown()), best.seen.is_within(result));
        self.totals.missed_bits += u64::from(missed);
        self.totals.unsettled_bits += u64::from(unsettled);
        self.totals.unsound_cases += u64::from(!is_sound);
        self.inexact_cases += u64::from(missed > 0 || !is_sound);
        self.squares[0] += u64::from(missed.pow(2));
        self.squares[1] += u64::from((missed + unsettled).pow(2));
        let case = || Miss { operands: operands.to_vec(), result, best: best.clone(), missed_bits: missed };
        if !is_sound {
            self.unsound.get_or_insert_with(case);
        } else if missed > self.bar {
            self.keep_worst([case()]);
        }
    }

    #[cold]
    fn keep_worst(&mut self, misses: impl IntoIterator<Item = Miss>) {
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
        self.keep_worst(later.worst);
        self.unsound = self.unsound.or(later.unsound);
        self
    }

    /// The cases that will be shown.
    pub fn kept_cases(&mut self) -> impl Iterator<Item = &mut Miss> {
        self.worst.iter_mut().chain(&mut self.unsound)
    }

    pub fn finish(self, rule: &Rule, task: Task, time: Duration) -> Measurement {
        let result_width = rule.operation.signature.result.at(task.shape);
        let Totals { cases, exact_cases, missed_bits, unsettled_bits, .. } = self.totals;
        // Each end takes the unsettled bits in the way that widens the interval.
        let interval = |sums: [u64; 2], squares: [u64; 2], most| {
            let [least, greatest] = [0, 1].map(|end| Interval::of_mean(cases, sums[end], squares[end], most));
            (task.method != Method::Exhaustive && cases > 0).then_some(Interval { low: least.low, high: greatest.high })
        };
        let exact = [exact_cases, cases - self.inexact_cases];
        Measurement {
            rule: task.rule,
            shape: task.shape,
            method: task.method,
            totals: self.totals,
            exact_share: interval(exact, exact, 1),
            missed_per_case: interval([missed_bits, missed_bits + unsettled_bits], self.squares, result_width),
            worst: self.worst,
            unsound: self.unsound.map(|case| counterexample(rule, task.shape, case)),
            time,
        }
    }
}

fn counterexample(rule: &Rule, shape: Shape, Miss { operands, result: claimed, best, .. }: Miss) -> Counterexample {
    let excluded = best.witnesses.into_iter().find(|witness| !claimed.contains(witness.value));
    let Witness { inputs, value: actual } = excluded.expect("a result that contains every witness contains their join");
    let trial = Trial { operands: operands.into_iter().map(Value::of).collect(), inputs };
    // A black box may answer otherwise the second time. It was wrong all the same.
    Counterexample::replay(rule, shape, &trial).unwrap_or_else(|| Counterexample {
        shape,
        operands: trial.operands,
        inputs: trial.inputs.to_vec(),
        claimed: Value::of(claimed),
        actual,
    })
}
