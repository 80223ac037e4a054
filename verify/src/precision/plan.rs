//! Chooses between sweeping and sampling.

use std::fmt;
use std::sync::Arc;

use soundbits_corpus::Sampler;
use soundbits_transfer::{Shape, Signature, Size};

use crate::harvest::Harvest;
use crate::value::AnyDomain;
use crate::{Operation, Rule};

/// A sweep of known bits visits 3^n cases for n bits of operands. These limits are on n.
const MOST_BITS: u32 = 21;
const QUICK_BITS: u32 = 17;
const SMALL_BITS: u32 = 13;
/// A cast has a shape for each pair of widths, so each must be cheaper.
const QUICK_CAST_BITS: u32 = 10;
/// A sweep runs the operation on all 2^n inputs, the choice included. These limits are on that n.
const MOST_INPUT_BITS: u32 = 28;
const QUICK_INPUT_BITS: u32 = 18;

/// Limits on a sweep in any other domain, which runs every member of every case.
struct Limits {
    input_bits: u32,
    /// For one operand, and for all together.
    elements: u64,
    cases: u64,
    /// On the cases times all the inputs, whether members or not.
    runs: u64,
}

const MOST: Limits = Limits { input_bits: 20, elements: 1 << 17, cases: 1 << 25, runs: 1 << 36 };
const QUICK: Limits = Limits { input_bits: 12, elements: 1 << 12, cases: 1 << 15, runs: 1 << 22 };
const QUICK_CAST: Limits = Limits { input_bits: 10, elements: 1 << 8, cases: 1 << 10, runs: 1 << 16 };

impl Limits {
    fn allow(&self, rule: &Rule, shape: Shape) -> bool {
        let signature = rule.operation.signature;
        let input_bits: u32 = signature.inputs().map(|size| size.at(shape)).sum();
        let spend = |cases_left: u64, (domain, size): (&AnyDomain, &Size)| {
            let most = cases_left.min(self.elements);
            let count = domain.all(size.at(shape)).take(most as usize + 1).count() as u64;
            (1..=most).contains(&count).then(|| cases_left / count)
        };
        let mut operands = rule.operands.iter().zip(signature.operands);
        input_bits <= self.input_bits && operands.try_fold(self.cases.min(self.runs >> input_bits), spend).is_some()
    }
}

/// How to measure.
#[derive(Clone, Debug)]
pub struct Options {
    /// Sweeps every shape, and not only those where that is quick.
    pub exhaustive: bool,
    /// The distribution of sampled cases.
    pub sampler: Sampler,
    /// The number of cases for each sampled shape. A cast outside known bits takes a tenth as many.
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

/// Which cases a measurement is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// All operands that are not empty.
    Exhaustive,
    /// Independent draws.
    Sampled(Sampler),
    /// Those of a harvest, each as often as it was met.
    Harvested,
}

/// One measurement to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    /// The rule's position in the list that was given.
    pub rule: usize,
    /// The widths.
    pub shape: Shape,
    /// The cases.
    pub method: Method,
}

impl Task {
    /// Whether it is a sweep of known bits that takes many shares.
    pub(super) fn is_large(self, rule: &Rule) -> bool {
        let is_small = is_within(rule.operation.signature, self.shape, SMALL_BITS, MOST_INPUT_BITS);
        self.method == Method::Exhaustive && rule.is_on_known_bits() && !is_small
    }
}

/// A sweep that could never finish.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TooLarge {
    /// The operation's name.
    pub operation: &'static str,
    /// The widths that were asked for.
    pub shape: Shape,
    /// The widest width that could be swept, if any could.
    pub limit: Option<u32>,
}

impl TooLarge {
    pub(super) fn check(operation: &Operation, shape: Shape) -> Result<(), Self> {
        Self::unless(operation, shape, |shape| is_within(operation.signature, shape, MOST_BITS, MOST_INPUT_BITS))
    }

    fn unless(operation: &Operation, shape: Shape, can_sweep: impl Fn(Shape) -> bool) -> Result<(), Self> {
        if can_sweep(shape) {
            return Ok(());
        }
        let shapes = |widest| operation.signature.shapes(widest);
        let fitting = (1..shape.widest()).take_while(|&widest| shapes(widest).all(&can_sweep));
        let limit = fitting.filter(|&widest| shapes(widest).next().is_some()).last();
        Err(Self { operation: operation.name, shape, limit })
    }
}

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "an exhaustive run of {} at width {} could never finish", self.operation, self.shape.widest())?;
        self.limit.map_or(Ok(()), |limit| write!(f, ": the limit is width {limit}"))
    }
}

impl std::error::Error for TooLarge {}

impl Method {
    /// The method that `options` give for a rule at `shape`.
    ///
    /// # Errors
    /// If they ask for a sweep that could never finish.
    pub fn choose(rule: &Rule, shape: Shape, options: &Options) -> Result<Self, TooLarge> {
        if options.harvest.is_some() {
            return Ok(Self::Harvested);
        }
        let (quick_bits, quick) =
            if shape.from_width.is_some() { (QUICK_CAST_BITS, QUICK_CAST) } else { (QUICK_BITS, QUICK) };
        let is_swept = match (options.exhaustive, rule.is_on_known_bits()) {
            (true, true) => TooLarge::check(&rule.operation, shape).map(|()| true)?,
            (true, false) => TooLarge::unless(&rule.operation, shape, |it| MOST.allow(rule, it)).map(|()| true)?,
            (false, true) => is_within(rule.operation.signature, shape, quick_bits, QUICK_INPUT_BITS),
            (false, false) => quick.allow(rule, shape),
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
    for (rule, Rule { operation, .. }) in rules.iter().enumerate() {
        let mut shapes: Vec<_> = widths.iter().flat_map(|&widest| operation.signature.shapes(widest)).collect();
        shapes.retain(|&shape| options.harvest.as_ref().is_none_or(|harvest| harvest.serves(&rules[rule], shape)));
        shapes.sort_by_key(|&shape| (shape.widest(), shape));
        for shape in shapes {
            tasks.push(Task { rule, shape, method: Method::choose(&rules[rule], shape, options)? });
        }
    }
    Ok(tasks)
}

fn is_within(signature: Signature, shape: Shape, operand_bits: u32, input_bits: u32) -> bool {
    signature.operands.iter().map(|size| size.at(shape)).sum::<u32>() <= operand_bits
        && signature.inputs().map(|size| size.at(shape)).sum::<u32>() <= input_bits
}
