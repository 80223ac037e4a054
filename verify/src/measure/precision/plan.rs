//! Chooses between sweeping and sampling.

use std::sync::Arc;

use soundbits_corpus::Sampler;
use soundbits_transfer::Shape;

use super::measurement::{Method, Task};
use crate::Rule;
use crate::measure::accelerators::engine_for;
use crate::measure::engine::Scale;
use crate::measure::harvest::Harvest;
use crate::measure::too_large::TooLarge;

/// How to measure.
#[derive(Clone, Debug)]
pub struct Options {
    /// Sweeps every shape, and not only those where that is quick.
    pub exhaustive: bool,
    /// The distribution of sampled cases.
    pub sampler: Sampler,
    /// The number of cases for each sampled shape. A cast whose cases are not cheap takes a tenth as many.
    pub samples: u64,
    /// Chooses the samples.
    pub seed: u64,
    /// The solver's allowance for one query about a case, in Z3's resource units. Zero asks none.
    pub budget: u32,
    /// The most cases in each thousand that the solver is asked about.
    pub solver_cases: u32,
    /// Takes the place of sweeps and samples. Shapes that it has no case for are left out.
    pub harvest: Option<Arc<Harvest>>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            exhaustive: false,
            sampler: Sampler::Varied,
            samples: 1000,
            seed: 0,
            budget: 200_000,
            solver_cases: 4,
            harvest: None,
        }
    }
}

impl Task {
    /// Whether it is a sweep that has work for every thread.
    pub(super) fn is_large(self, rule: &Rule) -> bool {
        self.method == Method::Exhaustive && !engine_for(rule).can_sweep(rule, self.shape, Scale::Small)
    }
}

impl Method {
    /// The method that `options` give for a rule at `shape`.
    ///
    /// # Errors
    /// If they ask for a sweep that could never finish.
    pub fn choose(rule: &Rule, shape: Shape, options: &Options) -> Result<Self, TooLarge> {
        if options.harvest.is_some() {
            return Ok(Self::Harvested);
        }
        let engine = engine_for(rule);
        let is_swept = match options.exhaustive {
            true => TooLarge::check(engine, rule, shape).map(|()| true)?,
            false => engine.can_sweep(rule, shape, Scale::Quick),
        };
        Ok(if is_swept { Self::Exhaustive } else { Self::Sampled(options.sampler) })
    }
}

/// The measurements that [`measure`](super::measure) would make, by rule, widest width and shape.
///
/// # Errors
/// If `options` ask for a sweep that could never finish.
pub fn plan(rules: &[Rule], widths: &[u32], options: &Options) -> Result<Vec<Task>, TooLarge> {
    let widths = std::collections::BTreeSet::from_iter(widths.iter().copied());
    let mut tasks = Vec::new();
    for (index, rule) in rules.iter().enumerate() {
        let mut shapes: Vec<_> = widths.iter().flat_map(|&widest| rule.shapes(widest)).collect();
        shapes.retain(|&shape| options.harvest.as_ref().is_none_or(|harvest| harvest.serves(rule, shape)));
        shapes.sort_by_key(|&shape| (shape.widest(), shape));
        for shape in shapes {
            tasks.push(Task { rule: index, shape, method: Method::choose(rule, shape, options)? });
        }
    }
    Ok(tasks)
}
