//! The figures of some measurements, in words. One that is not settled has both its bounds.

use crate::precision::{Interval, Measurement, Totals};
use crate::words::{ranges, with_commas};

/// The columns of [`Figures::row`]. Each interval follows its figure.
pub(crate) const HEADER: [&str; 10] =
    ["rule", "widths", "method", "cases", "exact", "", "missed", "per case", "", "unit"];
pub(crate) const NUMERIC: [usize; 4] = [3, 4, 6, 7];
pub(crate) const BOUNDS: &str = "A figure that is not settled has two bounds, as in 3 to 5.";
pub(crate) const INTERVALS: &str = "In brackets are 95% confidence intervals, wide enough for each width of their row.";

/// Measurements of one rule, added up.
pub(crate) struct Figures<'a>(pub Vec<&'a Measurement>);

/// As in `3` and `3 to 5`.
pub(crate) fn bounds<T: PartialEq>([least, most]: [T; 2], show: impl Fn(T) -> String) -> String {
    if least == most { show(least) } else { format!("{} to {}", show(least), show(most)) }
}

impl Figures<'_> {
    fn sum(&self, count: fn(Totals) -> u64) -> u128 {
        self.0.iter().map(|entry| u128::from(count(entry.totals))).sum()
    }

    pub fn cases(&self) -> u128 {
        self.sum(|all| all.cases)
    }

    fn missed_bits(&self) -> [u128; 2] {
        [self.sum(|all| all.missed_bits), self.sum(Totals::most_missed_bits)]
    }

    /// The share of the best score that may be missed.
    pub fn most_missed_share(&self) -> f64 {
        self.missed_bits()[1] as f64 / self.sum(|all| all.best_bits.saturating_add(all.unsettled_bits)).max(1) as f64
    }

    /// A settled share is rounded down, so that 100% means every case. Bounds are rounded outwards.
    pub fn exact(&self) -> String {
        let (cases, least, most) = (self.cases(), self.sum(|all| all.exact_cases), self.sum(Totals::most_exact_cases));
        let Some(low) = (least * 10_000).checked_div(cases) else { return "-".into() };
        let high = if least == most { low } else { (most * 10_000).div_ceil(cases) };
        bounds([low, high], |share| format!("{}.{:02}", share / 100, share % 100)) + "%"
    }

    pub fn missed(&self) -> String {
        bounds(self.missed_bits(), with_commas)
    }

    pub fn missed_per_case(&self) -> String {
        let show = |thousandths: u128| format!("{}.{:03}", thousandths / 1000, thousandths % 1000);
        match (self.missed_bits().map(|bits| bits * 1000), self.cases()) {
            (_, 0) => "-".into(),
            ([least, most], cases) if least != most => bounds([least / cases, most.div_ceil(cases)], show),
            ([missed, _], cases) if (1..cases).contains(&missed) => "<0.001".into(),
            ([missed, _], cases) => show((missed + cases / 2) / cases),
        }
    }

    pub fn exact_interval(&self) -> String {
        self.hull(|entry| entry.exact_share).map(|it| it.show(100.0, 1)).unwrap_or_default()
    }

    pub fn missed_interval(&self) -> String {
        self.hull(|entry| entry.missed_per_case).map(|it| it.show(1.0, 3)).unwrap_or_default()
    }

    fn hull(&self, interval: fn(&Measurement) -> Option<Interval>) -> Option<Interval> {
        let intervals = self.0.iter().filter_map(|entry| interval(entry));
        intervals.reduce(|a, b| Interval { low: a.low.min(b.low), high: a.high.max(b.high) })
    }

    pub fn row(&self) -> Vec<String> {
        vec![
            self.0[0].rule.clone(),
            ranges(self.0.iter().map(|entry| entry.shape.widest())),
            self.0[0].manner(),
            with_commas(self.cases()),
            self.exact(),
            self.exact_interval(),
            self.missed(),
            self.missed_per_case(),
            self.missed_interval(),
            self.0[0].unit().into(),
        ]
    }
}

impl Interval {
    /// The ends times `scale`, rounded outwards so that the interval claims no more than it did.
    pub(crate) fn show(self, scale: f64, digits: u8) -> String {
        // The slack keeps an end such as 0.3, which binary cannot hold, from moving a whole step.
        let (step, slack, digits) = (10f64.powi(digits.into()), 1e-6, usize::from(digits));
        let (low, high) = ((self.low * scale * step + slack).floor(), (self.high * scale * step - slack).ceil());
        // Adding zero drops the sign of a negative zero.
        format!("[{:.digits$}, {:.digits$}]", low / step, high / step + 0.0)
    }
}
