//! Chooses between sweeping and sampling.

use std::fmt;

use soundbits_corpus::Sampler;
use soundbits_transfer::{Shape, Signature};

use crate::{Operation, Rule};

/// A sweep visits 3^n cases for n bits of operands. These limits are on n.
const MOST_BITS: u32 = 21;
const QUICK_BITS: u32 = 17;
/// A cast has a shape for each pair of widths, so each must be cheaper.
const QUICK_CAST_BITS: u32 = 10;
/// A sweep runs the operation on all 2^n inputs, the choice included. These limits are on that n.
const MOST_INPUT_BITS: u32 = 28;
const QUICK_INPUT_BITS: u32 = 18;

/// How to measure.
#[derive(Clone, Debug)]
pub struct Options {
    /// Sweeps every shape, and not only those where that is quick.
    pub exhaustive: bool,
    /// The distribution of sampled cases.
    pub sampler: Sampler,
    /// The number of cases for each sampled shape.
    pub samples: u64,
    /// Chooses the samples.
    pub seed: u64,
    /// The solver's allowance for one query about a case, in Z3's resource units. Zero asks none.
    pub budget: u32,
    /// The most cases in each thousand that the solver is asked about.
    pub solver_cases: u32,
}

impl Default for Options {
    fn default() -> Self {
        Self { exhaustive: false, sampler: Sampler::Varied, samples: 1000, seed: 0, budget: 200_000, solver_cases: 4 }
    }
}

/// Which cases a measurement is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// All operands that are not empty.
    Exhaustive,
    /// Independent draws.
    Sampled(Sampler),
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

/// A sweep that could never finish.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TooLarge {
    /// The operation's name.
    pub operation: &'static str,
    /// Its inputs.
    pub signature: Signature,
    /// The widths that were asked for.
    pub shape: Shape,
}

impl TooLarge {
    pub(super) fn check(operation: &Operation, shape: Shape) -> Result<(), Self> {
        let Operation { name, signature, .. } = *operation;
        if can_sweep(signature, shape) { Ok(()) } else { Err(Self { operation: name, signature, shape }) }
    }
}

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { operation, signature, shape } = *self;
        let fits = |widest| signature.shapes(widest).all(|shape| can_sweep(signature, shape));
        let limit = (1..shape.widest()).take_while(|&widest| fits(widest)).count();
        let width = shape.widest();
        write!(f, "an exhaustive run of {operation} at width {width} could never finish: the limit is width {limit}")
    }
}

impl std::error::Error for TooLarge {}

impl Method {
    /// The method that `options` give for an operation at `shape`.
    ///
    /// # Errors
    /// If they ask for a sweep that could never finish.
    pub fn choose(operation: &Operation, shape: Shape, options: &Options) -> Result<Self, TooLarge> {
        let quick_bits = if shape.from_width.is_some() { QUICK_CAST_BITS } else { QUICK_BITS };
        if options.exhaustive || is_within(operation.signature, shape, quick_bits, QUICK_INPUT_BITS) {
            TooLarge::check(operation, shape).map(|()| Self::Exhaustive)
        } else {
            Ok(Self::Sampled(options.sampler))
        }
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
        shapes.sort_by_key(|&shape| (shape.widest(), shape));
        for shape in shapes {
            tasks.push(Task { rule, shape, method: Method::choose(operation, shape, options)? });
        }
    }
    Ok(tasks)
}

fn can_sweep(signature: Signature, shape: Shape) -> bool {
    is_within(signature, shape, MOST_BITS, MOST_INPUT_BITS)
}

fn is_within(signature: Signature, shape: Shape, operand_bits: u32, input_bits: u32) -> bool {
    signature.operands.iter().map(|size| size.at(shape)).sum::<u32>() <= operand_bits
        && signature.inputs().map(|size| size.at(shape)).sum::<u32>() <= input_bits
}
