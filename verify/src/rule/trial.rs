//! Abstract operands of any domains, with concrete inputs for them.

use rand::{RngExt, SeedableRng};
use soundbits_corpus::{Case, Cases, PerInput, Random, Sampler};
use soundbits_domain::{Bits128, Native, Word};
use soundbits_transfer::Shape;

use super::transfer::Rule;
use super::value::Value;

/// Tries at an operand that is drawn first and has a member with a defined result.
const FREE_DRAWS: u32 = 4;
/// Trials that are drawn before a precondition is taken to hold for none.
const TAKEN_DRAWS: u64 = 256;

/// Abstract operands, and concrete inputs for them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trial {
    /// The abstract operands.
    pub operands: Vec<Value>,
    /// A member of each operand, and then the signature's choices.
    pub inputs: PerInput<Bits128>,
}

impl Trial {
    /// The trial with this `index`, which has a defined result and which the rule takes, unless none is found.
    ///
    /// It starts as a case of known bits. An operand of a domain that cannot hold those is then drawn by
    /// that domain, or where that leaves no defined result, is the tightest around its input.
    pub fn draw(rule: &Rule, shape: Shape, sampler: Sampler, seed: u64, index: u64) -> Option<Self> {
        let seeds = (0..TAKEN_DRAWS).map(|attempt| seed.wrapping_add(attempt << 48));
        seeds
            .map_while(|seed| Self::draw_any(rule, shape, sampler, seed, index))
            .find(|it| rule.is_given(&it.operands, &it.inputs))
    }

    fn draw_any(rule: &Rule, shape: Shape, sampler: Sampler, seed: u64, index: u64) -> Option<Self> {
        let is_defined = |inputs: &[Bits128]| rule.operation.apply(inputs, shape).defined;
        let constant = rule.precondition.as_ref().and_then(|precondition| precondition.constant());
        let cases = Cases { sampler, signature: rule.operation.signature, shape, seed };
        let Case { operands: drawn, mut inputs } = cases.get_with_constant(index, constant, is_defined)?;
        let (mut operands, mut random) = (Vec::with_capacity(drawn.len()), None);
        for (at, domain) in rule.operands.iter().enumerate() {
            operands.push(domain.holding(drawn[at]).unwrap_or_else(|| {
                let random = random
                    .get_or_insert_with(|| Random::seed_from_u64(!seed ^ index.wrapping_mul(0x9e37_79b9_7f4a_7c15)));
                let is_tightest = random.random_ratio(1, 8) || constant.is_some_and(|(place, _)| place == at);
                let (input, mut tried) = (inputs[at], inputs.clone());
                let mut draw = || sampler.value(input.width(), random);
                let free = (0..if is_tightest { 0 } else { FREE_DRAWS }).find_map(|_| {
                    let operand = domain.sample(&mut draw);
                    tried[at] = domain.member(&operand.packed, draw())?;
                    is_defined(&tried).then_some(operand)
                });
                free.inspect(|_| inputs = tried).unwrap_or_else(|| domain.covering(&[input]))
            }));
        }
        Some(Self { operands, inputs })
    }

    /// The trials of the varied sampler, for as long as any are found.
    pub fn all(rule: &Rule, shape: Shape, seed: u64) -> impl Iterator<Item = Self> {
        (0..).map_while(move |index| Self::draw(rule, shape, Sampler::Varied, seed, index))
    }

    /// The trial in which the variables of the rule's obligation have these values.
    pub fn from_variables(rule: &Rule, shape: Shape, values: &[u128]) -> Self {
        let mut values = values.iter();
        let (operands, inputs) =
            rule.fill(shape, |width| Bits128::from_u128(width, values.next().copied().unwrap_or(0)));
        let operands = operands.into_iter().zip(&rule.operands).map(|(packed, &domain)| Value { domain, packed });
        Self { operands: operands.collect(), inputs: inputs.into_iter().collect() }
    }

    /// The values of those variables.
    pub fn variables(&self) -> impl Iterator<Item = u128> {
        let words = self.operands.iter().flat_map(|operand| &operand.packed.words).chain(&self.inputs);
        words.map(|word| word.unsigned())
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
        let steps: Vec<(Bits128, Option<Value>)> = match self.operands.get(at) {
            None => self.inputs[at].smaller().map(|input| (input, None)).collect(),
            Some(operand) => {
                let pairs = operand.domain.simpler(&operand.packed, self.inputs[at]);
                pairs.into_iter().map(|(input, operand)| (input, Some(operand))).collect()
            }
        };
        let change = |(input, operand): (Bits128, Option<Value>)| {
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
