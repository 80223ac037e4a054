//! Runs both rules on the cases of one shape.

use rayon::prelude::*;
use soundbits_corpus::{Few, Sampler};
use soundbits_domain::Bits;
use soundbits_transfer::Shape;

use super::tally::{Found, Standing, Tally};
use super::{Example, Options};
use crate::lanes::Lane;
use crate::precision::{self, Bracket, Method, Planes, Row, TooLarge, Visitor};
use crate::timing::nanoseconds_per_call;
use crate::{Operation, Rule, Trial, Value};

/// Unless asked, no sweep of known bits has more than 3^12 cases: a peer may take microseconds for each.
const QUICK_BITS: u32 = 12;
const TIMED_CASES: u64 = 1000;

/// Two rules at one shape.
#[derive(Clone)]
pub struct Bout<'a> {
    pub rules: [&'a Rule; 2],
    pub shape: Shape,
    pub exhaustive: bool,
    /// The rules that are proved for the operation at this shape. They need not be the two.
    pub proved: Vec<&'a Rule>,
    /// Whether each of the two is.
    pub is_proved: [bool; 2],
    options: &'a Options,
}

impl<'a> Bout<'a> {
    pub fn new(rules: [&'a Rule; 2], shape: Shape, options: &'a Options) -> Result<Self, TooLarge> {
        let operation = &rules[0].operation;
        let asked = precision::Options {
            exhaustive: options.exhaustive,
            harvest: options.harvest.clone(),
            ..Default::default()
        };
        let bits: u32 = operation.signature.operands.iter().map(|size| size.at(shape)).sum();
        let can_sweep = Method::choose(rules[0], shape, &asked)? == Method::Exhaustive;
        let exhaustive = can_sweep && (options.exhaustive || bits <= QUICK_BITS || !rules[0].is_on_known_bits());
        Ok(Self { rules, shape, exhaustive, proved: Vec::new(), is_proved: [false; 2], options })
    }

    /// One of the rules against itself.
    pub fn alone(&self, side: usize) -> Self {
        Self { rules: [self.rules[side]; 2], proved: Vec::new(), is_proved: [true; 2], ..self.clone() }
    }

    pub fn operation(&self) -> &'a Operation {
        &self.rules[0].operation
    }

    pub fn tally(&self) -> Result<Tally, TooLarge> {
        if let Some(harvest) = &self.options.harvest {
            let weigh = |(case, count): &(Trial, u64)| {
                let mut tally = Tally::default();
                self.add(&mut tally, case);
                tally.repeated(*count)
            };
            return Ok(harvest
                .cases(self.rules[0], self.shape)
                .par_iter()
                .map(weigh)
                .reduce(Tally::default, Tally::merge));
        }
        if !self.exhaustive {
            let add = |mut tally, case| {
                self.add(&mut tally, &case);
                tally
            };
            let cases = (0..self.samples()).into_par_iter().filter_map(|index| self.sample(index));
            return Ok(cases.fold(Tally::default, add).reduce(Tally::default, Tally::merge));
        }
        if self.rules[0].is_on_known_bits() {
            let start = || Swept { bout: self, tally: Tally::default() };
            return Ok(precision::sweep_rules(&self.rules, self.shape, start)?.tally);
        }
        let visit = |tally: &mut Tally, operands: &[Value], best: Bracket| {
            let results = self.results(operands);
            let unsound = results.each_ref().map(|result| best.excluded_by(result).is_some());
            tally.add(operands, Standing::of(&results, unsound, [true; 2]), |side| inputs(&best, &results[side]));
        };
        Ok(precision::enumerate(self.rules[0], self.shape, visit, Tally::merge))
    }

    /// Counts one case that has a defined result.
    pub fn add(&self, tally: &mut Tally, case: &Trial) {
        let (standing, results, best) = self.judge(case);
        tally.add(&case.operands, standing, |side| inputs(&best, &results[side]));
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
            && self.operation().apply(inputs, self.shape).defined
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
        self.options.samples.div_ceil(self.operation().signature.shapes(self.shape.widest()).count() as u64)
    }

    /// The samplers take turns, since a rule may be ahead only at the edges, or only away from them.
    fn sample(&self, index: u64) -> Option<Trial> {
        let sampler = Sampler::ALL[index as usize % Sampler::ALL.len()];
        Trial::draw(self.rules[0], self.shape, sampler, self.options.seed, index)
    }

    fn results(&self, operands: &[Value]) -> [Value; 2] {
        self.rules.map(|rule| rule.apply_values(operands, self.shape))
    }

    /// How a case comes out, both results, and enough of the best one to tell whether they are right.
    fn judge(&self, case: &Trial) -> (Standing, [Value; 2], Bracket) {
        let results = self.results(&case.operands);
        let best = precision::check(self.rules[0], self.shape, &self.proved, case, &results);
        let unsound = results.each_ref().map(|result| best.excluded_by(result).is_some());
        let borne_out = [0, 1].map(|side| self.is_proved[side] || best.bears_out(&results[side]));
        (Standing::of(&results, unsound, borne_out), results, best)
    }
}

/// The tally of some rows of a sweep.
struct Swept<'a> {
    bout: &'a Bout<'a>,
    tally: Tally,
}

impl Visitor for Swept<'_> {
    /// Few cases are small enough to be kept, and no other is packed.
    fn visit<T: Lane>(&mut self, row: &Row<T>, results: &[Planes<T>]) {
        let Self { bout, tally } = self;
        row.each_case(|place, operands| {
            let (best, a, b) = (row.read(row.best, place), row.read(&results[0], place), row.read(&results[1], place));
            let unsound = [!best.is_within(a), !best.is_within(b)];
            let standing = Standing::from_leads([!b.is_within(a), !a.is_within(b)], unsound, [true; 2]);
            let score = || operands.iter().map(|operand| operand.known().unsigned().count_ones()).sum();
            if !tally.may_keep(standing, score) {
                return tally.count(standing);
            }
            let best = || precision::best(bout.operation(), operands, bout.shape, None).into();
            let values = Few::from_iter(operands.iter().copied().map(Value::of));
            tally.add(&values, standing, |side| inputs(&best(), &Value::of([a, b][side])));
        });
    }

    fn merge(self, later: Self) -> Self {
        Self { tally: self.tally.merge(later.tally), ..self }
    }
}

/// The inputs of a run that `result` does not admit, or else of any run.
fn inputs(best: &Bracket, result: &Value) -> Few<Bits> {
    best.excluded_by(result).unwrap_or(&best.witnesses[0]).inputs.clone()
}
