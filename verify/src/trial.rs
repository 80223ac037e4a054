//! Abstract operands of any domains, with concrete inputs for them.

use rand::{RngExt, SeedableRng};
use soundbits_corpus::{Case, Cases, Few, Random, Sampler};
use soundbits_domain::{Bits, Run, Word};
use soundbits_transfer::Shape;

use crate::{Known, Rule, Value};

/// Tries at an operand that is drawn first and has a member with a defined result.
const FREE_DRAWS: u32 = 4;

/// Abstract operands, and concrete inputs for them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    /// The abstract operands.
    pub operands: Vec<Value>,
    /// A member of each operand, and then the signature's choices.
    pub inputs: Few<Bits>,
}

impl From<&Case> for Trial {
    fn from(case: &Case) -> Self {
        Self { operands: case.operands.iter().copied().map(Value::of).collect(), inputs: case.inputs.clone() }
    }
}

impl Trial {
    /// The trial with this `index`, which has a defined result, unless none is found.
    ///
    /// It starts as a case of known bits. Each operand of another domain is then drawn by that
    /// domain, or where that leaves no defined result, is the tightest around its input.
    pub fn draw(rule: &Rule, shape: Shape, sampler: Sampler, seed: u64, index: u64) -> Option<Self> {
        let is_defined = |inputs: &[Bits]| rule.operation.apply(inputs, shape).defined;
        let cases = Cases { sampler, signature: rule.operation.signature, shape, seed };
        let mut trial = Self::from(&cases.get(index, is_defined)?);
        let random = &mut Random::seed_from_u64(!seed ^ index.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        for (at, domain) in rule.operands.iter().enumerate().filter(|(_, domain)| !domain.is_known_bits()) {
            let (input, tries) = (trial.inputs[at], if random.random_ratio(1, 8) { 0 } else { FREE_DRAWS });
            let mut draw = || sampler.value(input.width(), random);
            let mut inputs = trial.inputs.clone();
            let free = (0..tries).find_map(|_| {
                let operand = domain.sample(&mut draw);
                inputs[at] = domain.member(&operand.packed, draw())?;
                is_defined(&inputs).then_some((operand, inputs[at]))
            });
            (trial.operands[at], trial.inputs[at]) =
                free.unwrap_or_else(|| (domain.cover(&[Run { inputs: &[], value: input }]), input));
        }
        Some(trial)
    }

    /// The trials of the varied sampler, for as long as any are found.
    pub fn all(rule: &Rule, shape: Shape, seed: u64) -> impl Iterator<Item = Self> {
        (0..).map_while(move |index| Self::draw(rule, shape, Sampler::Varied, seed, index))
    }

    /// The trial in which the variables of the rule's obligation have these values.
    pub fn from_variables(rule: &Rule, shape: Shape, values: &[u128]) -> Self {
        let mut values = values.iter();
        let (operands, inputs) = rule.fill(shape, |width| Bits::new(width, values.next().map_or(0, |&v| v as u64)));
        let operands = operands.into_iter().zip(&rule.operands).map(|(packed, &domain)| Value { domain, packed });
        Self { operands: operands.collect(), inputs: inputs.into_iter().collect() }
    }

    /// The values of those variables.
    pub fn variables(&self) -> impl Iterator<Item = u128> {
        let words = self.operands.iter().flat_map(|operand| &operand.packed.words).chain(&self.inputs);
        words.map(|word| word.unsigned().into())
    }

    /// If this trial has the property, one that has it too and that no step makes simpler.
    pub fn shrink(&self, has_property: impl Fn(&Self) -> bool) -> Option<Self> {
        let first = has_property(self).then(|| self.clone());
        std::iter::successors(first, |trial| {
            (0..trial.inputs.len()).flat_map(|at| trial.simpler(at)).find(&has_property)
        })
        .last()
    }

    /// Trials with a smaller input or a tighter operand at one position, the boldest steps first.
    fn simpler(&self, at: usize) -> Vec<Self> {
        let (input, operand) = (self.inputs[at], self.operands.get(at));
        let masks = || [input.all_ones()].into_iter().chain((0..input.width()).rev().map(|bit| input.one() << bit));
        let smaller = || masks().map(|mask| input & !mask).chain([input >> 1]).filter(|&smaller| smaller != input);
        let steps: Vec<(Bits, Option<Value>)> = match (operand, operand.and_then(Value::as_known)) {
            (None, _) => smaller().map(|input| (input, None)).collect(),
            (_, Some(known)) => {
                let unknown = known.unknown();
                let steps = masks().flat_map(|mask| [(input, unknown & !mask), (input & !mask, unknown)]);
                let steps = steps.chain([(input >> 1, unknown >> 1)]).filter(|&step| step != (input, unknown));
                steps.map(|(input, unknown)| (input, Some(Value::of(Known::from_value(input, unknown))))).collect()
            }
            (Some(operand), None) => {
                let around = |value| operand.domain.cover(&[Run { inputs: &[], value }]);
                let tighter = Some(around(input)).filter(|tighter| !operand.is_as_precise(tighter));
                let moved = smaller().flat_map(|input| [(input, Some(around(input))), (input, None)]);
                tighter.map(|tighter| (input, Some(tighter))).into_iter().chain(moved).collect()
            }
        };
        let change = |(input, operand): (Bits, Option<Value>)| {
            let mut changed = self.clone();
            changed.inputs[at] = input;
            if let Some(operand) = operand {
                changed.operands[at] = operand;
            }
            changed
        };
        steps.into_iter().map(change).collect()
    }
}
