//! One measurement, as it is charted.

use crate::Method;
use crate::precision::Measurement;
use crate::text::figures::Figures;
use crate::words::with_commas;

/// A measurement, with the time of a call.
#[derive(Clone, Copy)]
pub struct Point<'a> {
    pub entry: &'a Measurement,
    pub nanoseconds: Option<f64>,
}

/// The columns of [`Point::row`].
pub const HEADER: [&str; 6] = ["rule", "width", "method", "cases", "exact", "missed per case"];

impl Point<'_> {
    pub fn width(&self) -> u32 {
        self.entry.shape.widest()
    }

    pub fn is_exhaustive(&self) -> bool {
        self.entry.method == Method::Exhaustive
    }

    /// What was shown to be missed, per case.
    pub fn missed(&self) -> f64 {
        self.entry.totals.missed_bits as f64 / self.entry.totals.cases as f64
    }

    /// Likewise, if all that is unsettled were missed too.
    pub fn most_missed(&self) -> f64 {
        self.missed() + self.entry.totals.unsettled_bits as f64 / self.entry.totals.cases as f64
    }

    /// Both, or one if they are the same.
    pub fn ends(&self) -> impl Iterator<Item = f64> {
        [self.missed(), self.most_missed()].into_iter().take(if self.entry.totals.unsettled_bits > 0 { 2 } else { 1 })
    }

    /// The highest value that a chart shows of it.
    pub fn top(&self) -> f64 {
        self.most_missed().max(self.entry.missed_per_case.map_or(0.0, |interval| interval.high))
    }

    pub fn row(&self, label: &str) -> Vec<String> {
        let (figures, with) =
            (Figures(vec![self.entry]), |figure, interval| format!("{figure} {interval}").trim_end().into());
        let (exact, missed) = (
            with(figures.exact(), figures.exact_interval()),
            with(figures.missed_per_case(), figures.missed_interval()),
        );
        vec![
            label.into(),
            self.entry.shape.to_string(),
            self.entry.manner(),
            with_commas(figures.cases()),
            exact,
            missed,
        ]
    }
}
