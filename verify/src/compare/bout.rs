//! Runs both rules on the cases of one shape.

use std::hint::black_box;
use std::time::Instant;

use rayon::prelude::*;
use soundbits_corpus::{Case, Cases, Few, Sampler};
use soundbits_domain::{Abstract, Bits};
use soundbits_transfer::Shape;

use super::tally::{Found, Standing, Tally};
use super::{Example, Options};
use crate::precision::{self, Best, Method, TooLarge, Witness};
use crate::{Known, Operation, Rule, Trial};

/// Unless asked, no sweep has more than 3^12 cases: a peer may take microseconds for each.
const QUICK_BITS: u32 = 12;
const TIMED_CASES: u64 = 1000;
const TIMED_PASSES: usize = 5;

/// Two rules at one shape.
pub struct Bout<'a> {
    pub rules: [&'a Rule; 2],
    pub shape: Shape,
    pub exhaustive: bool,
    /// The rules that are proved for the operation at this shape. They need not be the two.
    pub proved: Vec<&'a Rule>,
    options: &'a Options,
}

impl<'a> Bout<'a> {
    pub fn new(rules: [&'a Rule; 2], shape: Shape, options: &'a Options) -> Result<Self, TooLarge> {
        let operation = &rules[0].operation;
        let asked = precision::Options { exhaustive: options.exhaustive, ..precision::Options::default() };
        let bits: u32 = operation.signature.operands.iter().map(|size| size.at(shape)).sum();
        let can_sweep = Method::choose(operation, shape, &asked)? == Method::Exhaustive;
        let exhaustive = can_sweep && (options.exhaustive || bits <= QUICK_BITS);
        Ok(Self { rules, shape, exhaustive, proved: Vec::new(), options })
    }

    pub fn operation(&self) -> &'a Operation {
        &self.rules[0].operation
    }

    pub fn tally(&self) -> Result<Tally, TooLarge> {
        if !self.exhaustive {
            let add = |mut tally, case| {
                self.add(&mut tally, &case);
                tally
            };
            let cases = (0..self.samples()).into_par_iter().filter_map(|index| self.sample(index));
            return Ok(cases.fold(Tally::default, add).reduce(Tally::default, Tally::merge));
        }
        let visit = |tally: &mut Tally, operands: &[Known], best| {
            let witnesses = || precision::best(self.operation(), operands, self.shape, None).witnesses;
            let best = Best { seen: best, bound: best, witnesses: Vec::new() };
            tally.add(operands, self.results(operands), &best, |result| inputs_outside(&witnesses(), result));
        };
        precision::sweep(self.operation(), self.shape, Tally::default, visit, Tally::merge)
    }

    /// Counts one case that has a defined result.
    pub fn add(&self, tally: &mut Tally, case: &Case) {
        let (results, best) = self.judge(case);
        tally.add(&case.operands, results, &best, |result| inputs_outside(&best.witnesses, result));
    }

    /// Shrinks a sampled case for as long as it comes out the same. A sweep's is the smallest already.
    pub fn example(&self, Found { case, .. }: &Found) -> Example {
        let standing = |case: &Case| {
            let (results, best) = self.judge(case);
            Standing::of(results, &best)
        };
        let shrunk = (!self.exhaustive)
            .then(|| standing(case))
            .and_then(|wanted| {
                Trial::from(case)
                    .shrink(|trial| self.is_valid(&known_case(trial)) && standing(&known_case(trial)) == wanted)
            })
            .map(|trial| known_case(&trial));
        let operands = &shrunk.as_ref().unwrap_or(case).operands;
        Example { shape: self.shape, operands: operands.to_vec(), results: self.results(operands) }
    }

    /// Whether the inputs are members of the operands, with a defined result.
    pub fn is_valid(&self, Case { operands, inputs }: &Case) -> bool {
        operands.iter().zip(inputs).all(|(operand, &input)| operand.contains(input))
            && self.operation().apply(inputs, self.shape).defined
    }

    /// Each rule's nanoseconds per call. They take turns, and each keeps its quickest pass.
    pub fn time(&self) -> Option<[f64; 2]> {
        let cases: Vec<Case> = (0..self.samples().min(TIMED_CASES)).filter_map(|index| self.sample(index)).collect();
        let pass = |rule: &Rule| {
            let started = Instant::now();
            for case in &cases {
                black_box(rule.apply(&case.operands, self.shape));
            }
            started.elapsed().as_nanos() as f64 / cases.len() as f64
        };
        let passes = (0..TIMED_PASSES).filter(|_| !cases.is_empty()).map(|_| self.rules.map(pass));
        passes.reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1])])
    }

    /// A cast's shapes share their width's samples.
    fn samples(&self) -> u64 {
        self.options.samples.div_ceil(self.operation().signature.shapes(self.shape.widest()).count() as u64)
    }

    /// The samplers take turns, since a rule may be ahead only at the edges, or only away from them.
    fn sample(&self, index: u64) -> Option<Case> {
        let (operation, shape) = (self.operation(), self.shape);
        let sampler = Sampler::ALL[index as usize % Sampler::ALL.len()];
        let cases = Cases { sampler, signature: operation.signature, shape, seed: self.options.seed };
        cases.get(index, |inputs| operation.apply(inputs, shape).defined)
    }

    #[inline]
    fn results(&self, operands: &[Known]) -> [Known; 2] {
        self.rules.map(|rule| rule.apply(operands, self.shape))
    }

    /// Both results, and enough of the best one to tell whether they are right.
    fn judge(&self, case: &Case) -> ([Known; 2], Best) {
        let results = self.results(&case.operands);
        (results, precision::check(self.operation(), self.shape, &self.proved, case, results[0].meet(results[1])))
    }
}

pub fn known_case(trial: &Trial) -> Case {
    Case { operands: trial.operands.iter().filter_map(crate::Value::as_known).collect(), inputs: trial.inputs.clone() }
}

fn inputs_outside(witnesses: &[Witness], result: Known) -> Few<Bits> {
    let witness = witnesses.iter().find(|witness| !result.contains(witness.value));
    witness.expect("a result that contains every witness contains their join").inputs.clone()
}
