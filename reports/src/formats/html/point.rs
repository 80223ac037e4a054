//! One measurement, as it is charted.

use crate::Method;
use crate::precision::Measurement;
use crate::text::precision;
use crate::words::with_commas;

/// A measurement, with the time of a call.
#[derive(Clone, Copy)]
pub struct Point<'a> {
    pub entry: &'a Measurement,
    pub nanoseconds: Option<f64>,
}

/// The columns of [`Point::row`].
pub const HEADER: [&str; 7] = ["rule", "width", "method", "cases", "exact", "missed per case", "unsettled"];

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

    /// The highest value that a chart shows of it.
    pub fn top(&self) -> f64 {
        self.most_missed().max(self.entry.missed_per_case.map_or(0.0, |interval| interval.high))
    }

    pub fn row(&self, label: &str) -> Vec<String> {
        let [_, _, method, cases, exact, exact_interval, _, _, interval, ..] = &precision::row(&[self.entry])[..]
        else {
            unreachable!("a row has these columns")
        };
        let missed = if self.missed() > 0.0 && self.missed() < 0.001 {
            "<0.001".into()
        } else {
            format!("{:.3}", self.missed())
        };
        let with = |figure: &str, interval: &str| format!("{figure} {interval}").trim_end().into();
        let (width, unsettled) = (self.entry.shape.to_string(), with_commas(self.entry.totals.unsettled_bits));
        vec![
            label.into(),
            width,
            method.clone(),
            cases.clone(),
            with(exact, exact_interval),
            with(&missed, interval),
            unsettled,
        ]
    }
}
