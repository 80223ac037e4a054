//! Confidence intervals for a mean.

/// The normal quantile for 95% confidence.
const Z: f64 = 1.959_964;

/// A 95% confidence interval.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Interval {
    /// The lower end.
    pub low: f64,
    /// The upper end.
    pub high: f64,
}

impl Interval {
    /// For the mean of a quantity between 0 and `most`, from `count` independent draws with this
    /// sum and sum of squares.
    ///
    /// About two made-up draws are added at each end, so that a sample with no spread does not
    /// pass for certainty. For a share, that is the interval of Agresti and Coull.
    pub fn of_mean(count: u64, sum: u64, squares: u64, most: u32) -> Self {
        let (most, made_up) = (f64::from(most), Z * Z / 2.0);
        let count = count as f64 + 2.0 * made_up;
        let mean = (sum as f64 + made_up * most) / count;
        let variance = (squares as f64 + made_up * most * most) / count - mean * mean;
        let margin = Z * (variance / count).sqrt();
        Self { low: (mean - margin).max(0.0), high: (mean + margin).min(most) }
    }
}
