//! Runs both rules on the cases of one shape.

use std::sync::Arc;

use rayon::prelude::*;
use soundbits_corpus::Sampler;
use soundbits_transfer::Shape;

use super::options::Options;
use super::outcome::{Example, Review};
use super::tally::{Found, PairTally, Standing};
use crate::measure::accelerators::engine_for;
use crate::measure::best::{self, Bracket, Proofs};
use crate::measure::engine::Scale;
use crate::measure::harvest::Harvest;
use crate::measure::precision::{self, Interval, Method, Task};
use crate::measure::timing::nanoseconds_per_call;
use crate::measure::too_large::TooLarge;
use crate::{Rule, Trial, Value};

const TIMED_CASES: u64 = 1000;
const IN_TURN: [Sampler; 3] = [Sampler::Uniform, Sampler::Varied, Sampler::Edges];

/// Two rules at one shape.
#[derive(Clone)]
pub struct Pair<'a> {
    pub rules: [&'a Rule; 2],
    pub shape: Shape,
    pub exhaustive: bool,
    /// The rules that are proved for the operation at this shape. They need not be the two.
    pub proved: Vec<&'a Rule>,
    /// Whether each of the two is.
    pub is_proved: [bool; 2],
    options: &'a Options,
}

impl<'a> Pair<'a> {
    pub fn new(rules: [&'a Rule; 2], shape: Shape, options: &'a Options) -> Result<Self, TooLarge> {
        let engine = engine_for(rules[0]);
        let exhaustive = match options.exhaustive {
            _ if options.harvest.is_some() => false,
            true => TooLarge::check(engine, rules[0], shape).map(|()| true)?,
            false => engine.can_sweep(rules[0], shape, Scale::QuickForTwo),
        };
        Ok(Self { rules, shape, exhaustive, proved: Vec::new(), is_proved: [false; 2], options })
    }

    /// One of the rules against itself.
    pub fn alone(&self, side: usize) -> Self {
        Self { rules: [self.rules[side]; 2], proved: Vec::new(), is_proved: [true; 2], ..self.clone() }
    }

    pub fn tally(&self) -> PairTally {
        if let Some(harvest) = &self.options.harvest {
            return self.tally_of(harvest);
        }
        if !self.exhaustive {
            let add = |mut tally, case| {
                self.add(&mut tally, &case);
                tally
            };
            let cases = (0..self.samples()).into_par_iter().filter_map(|index| self.sample(index));
            return cases.fold(PairTally::default, add).reduce(PairTally::default, PairTally::merge);
        }
        engine_for(self.rules[0]).compare_all(self.rules, self.shape)
    }

    fn tally_of(&self, harvest: &Harvest) -> PairTally {
        let weigh = |(case, count): &(Trial, u64)| {
            let mut tally = PairTally::default();
            self.add(&mut tally, case);
            tally.repeated(*count)
        };
        harvest.cases(self.rules[0], self.shape).par_iter().map(weigh).reduce(PairTally::default, PairTally::merge)
    }

    /// The review, if one is asked for, and the cases that its real operands found.
    pub fn review(&self, soundness: &Proofs) -> Option<(Review, PairTally)> {
        let harvest = self.options.review.as_ref()?;
        let totals = |method, harvest| {
            let options = precision::Options { harvest, ..precision::Options::default() };
            let [first, second] = [0, 1].map(|rule| {
                precision::measure_with(self.rules[rule], Task { rule, shape: self.shape, method }, soundness, &options)
            });
            Some([first.ok()?.totals, second.ok()?.totals])
        };
        let tally = self.tally_of(harvest);
        let real = (tally.counts.cases() > 0).then(|| totals(Method::Harvested, Some(Arc::clone(harvest)))).flatten();
        let review = Review {
            verdicts: [0, 1].map(|side| soundness.verdict(side, self.shape).cloned()),
            totals: self.exhaustive.then(|| totals(Method::Exhaustive, None)).flatten(),
            real: real.map(|totals| (tally.counts, totals)),
        };
        Some((review, tally))
    }

    /// Counts one case that has a defined result.
    pub fn add(&self, tally: &mut PairTally, case: &Trial) {
        let (standing, results, best) = self.judge(case);
        tally.leads.add(i64::from(results[0].score()) - i64::from(results[1].score()), 1);
        if tally.top_score == 0 {
            tally.top_score = precision::top_score(&results[0], best.witnesses[0].run());
        }
        tally.add(&case.operands, standing, |side| best.inputs_against(&results[side]));
    }

    /// The first rule's lead over a sample, whose cases are all sound. A rule that is `never_worse` cannot be behind in any other.
    pub fn lead(&self, sample: &PairTally, never_worse: [bool; 2]) -> Option<(f64, Interval)> {
        let is_sample = !self.exhaustive && self.options.harvest.is_none();
        let mean = sample.leads.mean().filter(|_| is_sample && sample.counts.unsound + sample.counts.unsettled == 0)?;
        let [behind, ahead] = never_worse.map(|is_never| if is_never { 0 } else { i64::from(sample.top_score) });
        Some((mean, Interval::of_mean([&sample.leads; 2], [-behind, ahead])))
    }

    /// Shrinks a sampled case for as long as it comes out the same. A sweep's is the smallest already.
    pub fn example(&self, Found { case, .. }: &Found) -> Example {
        let wanted = (!self.exhaustive).then(|| self.judge(case).0);
        let shrunk = wanted.and_then(|wanted| case.shrink(|it| self.is_valid(it) && self.judge(it).0 == wanted));
        let operands = &shrunk.as_ref().unwrap_or(case).operands;
        Example { shape: self.shape, operands: operands.clone(), results: self.results(operands) }
    }

    /// Whether the inputs are members of the operands, with a defined result.
    pub fn is_valid(&self, Trial { operands, inputs }: &Trial) -> bool {
        operands.iter().zip(inputs).all(|(operand, &input)| operand.contains(input))
            && self.rules[0].is_in_scope(operands, inputs, self.shape)
    }

    /// Each rule's nanoseconds per call.
    pub fn time(&self) -> Option<[f64; 2]> {
        let cases: Vec<Trial> = match &self.options.harvest {
            Some(harvest) => harvest.in_proportion(self.rules[0], self.shape, TIMED_CASES),
            None => (0..self.samples().min(TIMED_CASES)).filter_map(|index| self.sample(index)).collect(),
        };
        nanoseconds_per_call(self.rules, self.shape, &cases)
    }

    /// A cast's shapes share their width's samples.
    fn samples(&self) -> u64 {
        self.options.samples.div_ceil(self.rules[0].shapes(self.shape.widest()).count() as u64)
    }

    /// The samplers take turns, since a rule may be ahead only at the edges, or only away from them.
    fn sample(&self, index: u64) -> Option<Trial> {
        let sampler = self.options.sampler.unwrap_or(IN_TURN[index as usize % IN_TURN.len()]);
        Trial::draw(self.rules[0], self.shape, sampler, self.options.seed, index)
    }

    fn results(&self, operands: &[Value]) -> [Value; 2] {
        self.rules.map(|rule| rule.apply(operands, self.shape))
    }

    /// How a case comes out, both results, and enough of the best one to tell whether they are right.
    fn judge(&self, case: &Trial) -> (Standing, [Value; 2], Bracket) {
        let results = self.results(&case.operands);
        let best = best::check(self.rules[0], self.shape, &self.proved, case, &results);
        let unsound = results.each_ref().map(|result| best.excluded_by(result).is_some());
        let borne_out = [0, 1].map(|side| self.is_proved[side] || best.bears_out(&results[side]));
        (Standing::of(&results, unsound, borne_out), results, best)
    }
}
