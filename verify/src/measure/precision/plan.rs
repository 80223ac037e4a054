//! Chooses between sweeping and sampling.

use std::sync::Arc;

use soundbits_corpus::Sampler;
use soundbits_transfer::Shape;

use super::measurement::{Method, Task};
use crate::Rule;
use crate::measure::accelerators::engine_for;
use crate::measure::any_domain::case_count;
use crate::measure::engine::Scale;
use crate::measure::harvest::Harvest;
use crate::measure::too_large::TooLarge;

/// The most cases that one run may list.
pub const MOST_LISTED: usize = 600_000;
/// A cast has about 30 shapes for each width, which is too many for cases that are not cheap.
const CAST_SHARE: u64 = 10;

/// How to measure.
#[derive(Clone, Debug)]
pub struct Options {
    /// Sweeps every shape, and not only those where that is quick.
    pub exhaustive: bool,
    /// The distribution of sampled cases.
    pub sampler: Sampler,
    /// The number of cases for each sampled shape. A cast whose cases are not cheap takes a tenth as many.
    pub samples: u64,
    /// Takes its place for a rule whose cases are not cheap, as those outside known bits.
    pub costly_samples: Option<u64>,
    /// Whether a measurement lists its cases.
    pub each_case: bool,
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
            costly_samples: None,
            each_case: false,
            seed: 0,
            budget: 200_000,
            solver_cases: 4,
            harvest: None,
        }
    }
}

impl Options {
    /// The number of cases that are drawn for `rule` at one shape.
    pub(super) fn samples_of(&self, rule: &Rule, shape: Shape) -> u64 {
        if engine_for(rule).has_cheap_cases() {
            return self.samples;
        }
        self.costly_samples.unwrap_or(self.samples).div_ceil(if shape.from_width.is_some() { CAST_SHARE } else { 1 })
    }
}

/// How many cases the `tasks` would list at most, or any number above [`MOST_LISTED`].
pub fn listed_cases(rules: &[Rule], tasks: &[Task], options: &Options) -> usize {
    let count = |&Task { rule, shape, method }: &Task| match (method, &options.harvest) {
        (_, Some(harvest)) => harvest.size(&rules[rule], shape),
        (Method::Exhaustive, _) => case_count(&rules[rule], shape, MOST_LISTED),
        _ => options.samples_of(&rules[rule], shape) as usize,
    };
    let add = |sum: usize, task| if sum > MOST_LISTED { sum } else { sum.saturating_add(count(task)) };
    tasks.iter().fold(0, add)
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
            false => !options.sampler.is_published() && engine.can_sweep(rule, shape, Scale::Quick),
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
