//! Measures rules against the best result.

mod best;
mod interval;
mod measurement;
mod plan;
mod sweep;

pub use best::{Best, Witness, best};
pub use interval::Interval;
pub use measurement::{Measurement, Miss, Totals};
pub use plan::{Method, Options, Task, TooLarge, plan};
pub use soundbits_corpus::Sampler;
pub use sweep::sweep;

use crate::Rule;
use crate::kernel::Cache;

/// A step of a run.
#[derive(Clone, Copy, Debug)]
pub enum Progress<'a> {
    /// One more of the proofs that sampling relies on was tried. They all come first.
    Proving {
        /// How many there are.
        total: usize,
    },
    /// One task is done.
    Measured(&'a Measurement),
}

/// Measures each rule at each of its shapes whose widest width is in `widths`, on the current
/// rayon pool. The results come in the order of [`plan`], and apart from their times they are the
/// same for any number of threads. `cache` holds the proofs that sampling relies on.
///
/// # Errors
/// Before any work, if `options` ask for a sweep that could never finish.
pub fn measure(
    rules: &[Rule],
    widths: &[u32],
    _cache: Cache,
    options: &Options,
    _progress: &(dyn Fn(Progress) + Sync),
) -> Result<Vec<Measurement>, TooLarge> {
    plan(rules, widths, options)?;
    unimplemented!("measuring is not built yet")
}
