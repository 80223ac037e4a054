//! Confidence intervals that hold for any distribution and any number of draws.

use std::collections::BTreeMap;

use special::Beta;

/// The chance that each end is wrong.
const RISK: f64 = 0.025;
/// The boldest stake is all that there is, and each of so many more is half the last.
const STAKES: i32 = 10;
const BISECTIONS: u32 = 32;

/// How often each value was drawn.
#[derive(Clone, Debug, Default)]
pub struct Draws(BTreeMap<i64, u64>);

impl Draws {
    /// Notes more of one value.
    pub fn add(&mut self, value: i64, times: u64) {
        *self.0.entry(value).or_default() += times;
    }

    /// Notes all of `other`.
    pub fn extend(&mut self, other: &Self) {
        other.0.iter().for_each(|(&value, &times)| self.add(value, times));
    }

    /// Their mean, if there are any.
    pub fn mean(&self) -> Option<f64> {
        let sum: f64 = self.0.iter().map(|(&value, &times)| value as f64 * times as f64).sum();
        (!self.0.is_empty()).then(|| sum / self.0.values().sum::<u64>() as f64)
    }

    /// A lower bound on the true mean of how far a value is from `floor`, which all are on one side of.
    ///
    /// A gambler who stakes a share of their wealth on each draw's being above `m` expects no gain if the mean is at most `m`. So by
    /// Markov's inequality, they end forty times as rich at most once in forty (Waudby-Smith and Ramdas, 2024). Here the wealth is spread
    /// over several stakes, so that one of them suits the spread of the draws.
    fn least_distance(&self, floor: i64) -> f64 {
        let is_rejected = |mean: f64| {
            let wealth = |stake: f64| {
                let gain = |value: i64| (stake * (value.abs_diff(floor) as f64 / mean - 1.0)).ln_1p();
                self.0.iter().map(|(&value, &times)| times as f64 * gain(value)).sum::<f64>().exp()
            };
            // The boldest gets half, since it is by far the best where no draw is near the floor.
            let timid: f64 = (1..=STAKES).map(|halvings| wealth(0.5f64.powi(halvings))).sum();
            f64::midpoint(wealth(1.0), timid / f64::from(STAKES)) >= 1.0 / RISK
        };
        let (mut low, mut high) = (0.0, self.mean().map_or(0.0, |mean| (mean - floor as f64).abs()));
        for _ in (0..BISECTIONS).filter(|_| self.0.keys().any(|&value| value != floor)) {
            let middle = f64::midpoint(low, high);
            (low, high) = if is_rejected(middle) { (middle, high) } else { (low, middle) };
        }
        low
    }
}

/// A 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    /// The lower end.
    pub low: f64,
    /// The upper end.
    pub high: f64,
}

impl Interval {
    /// For what is proved.
    pub fn exactly(value: f64) -> Self {
        Self { low: value, high: value }
    }

    /// For a share, where from `least` to `most` of `count` independent draws count (Clopper and Pearson).
    pub fn of_share(count: u64, least: u64, most: u64) -> Self {
        let low = |hits: u64| {
            let (hits, others) = (hits as f64, (count - hits + 1) as f64);
            if hits == 0.0 { 0.0 } else { RISK.inv_inc_beta(hits, others, hits.ln_beta(others)) }
        };
        Self { low: low(least), high: 1.0 - low(count - most) }
    }

    /// For the mean of a quantity that always lies within `limits`, and in each independent draw between two values.
    pub fn of_mean([least, most]: [&Draws; 2], [floor, ceiling]: [i64; 2]) -> Self {
        Self { low: floor as f64 + least.least_distance(floor), high: ceiling as f64 - most.least_distance(ceiling) }
    }
}
