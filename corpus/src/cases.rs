//! Numbered cases with a defined result.

use arrayvec::ArrayVec;
use rand::{Rng, SeedableRng};
use soundbits_domain::{Abstract, Bits128, KnownBits, Word};
use soundbits_transfer::{Shape, Signature, Size};

use crate::repair::repair;
use crate::{Random, Sampler};

/// Repaired draws before the operation is taken to be defined nowhere.
const REPAIRED_DRAWS: u32 = 4096;

/// Members that are tried before operands are taken to have no defined result.
const MEMBER_DRAWS: u32 = 64;

/// One item for each operand or input of an operation.
pub type PerInput<T> = ArrayVec<T, 7>;

/// Abstract operands that have a defined result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    /// None is empty.
    pub operands: PerInput<KnownBits<Bits128>>,
    /// A member of each operand, and then the signature's choice. Their result is defined.
    pub inputs: PerInput<Bits128>,
}

/// An endless list of independent cases. Each depends on these fields and its index alone.
#[derive(Clone, Copy, Debug)]
pub struct Cases {
    /// The distribution.
    pub sampler: Sampler,
    /// The operation's inputs.
    pub signature: Signature,
    /// Their widths.
    pub shape: Shape,
    /// Another seed gives other cases.
    pub seed: u64,
}

impl Cases {
    /// The case at `index`, or `None` if no inputs were found that are `defined`.
    pub fn get(&self, index: u64, defined: impl Fn(&[Bits128]) -> bool) -> Option<Case> {
        self.get_with_constant(index, None, defined)
    }

    /// Likewise, where the operand at one position has one member, which is at most so great.
    pub fn get_with_constant(
        &self,
        index: u64,
        constant: Option<(usize, u64)>,
        defined: impl Fn(&[Bits128]) -> bool,
    ) -> Option<Case> {
        let (random, plain_draws) = (&mut self.generator(index), self.sampler.plain_draws());
        if self.sampler.is_published()
            && constant.is_none()
            && let Some(case) = (0..plain_draws).find_map(|_| self.operands_first(random, &defined))
        {
            return Some(case);
        }
        let inputs = (0..plain_draws + REPAIRED_DRAWS).find_map(|draw| {
            let widths = self.signature.inputs().map(|size| size.at(self.shape));
            let mut inputs: PerInput<Bits128> = widths.map(|width| self.sampler.value(width, random)).collect();
            if draw >= plain_draws {
                repair(&mut inputs, random);
            }
            if let Some((at, greatest)) = constant {
                inputs[at] = inputs[at].urem(inputs[at].wide_constant(u128::from(greatest) + 1));
            }
            defined(&inputs).then_some(inputs)
        })?;
        let blur = |&input: &Bits128| KnownBits::from_value(input, self.sampler.unknown(input, random));
        let mut operands: PerInput<_> = inputs[..self.signature.operands.len()].iter().map(blur).collect();
        if let Some((at, _)) = constant {
            operands[at] = KnownBits::constant(inputs[at]);
        }
        Some(Case { operands, inputs })
    }

    /// Draws operands, and then looks for members with a defined result. So a case is no likelier for having many of those.
    fn operands_first(&self, random: &mut Random, defined: impl Fn(&[Bits128]) -> bool) -> Option<Case> {
        let mut draw = |(at, size): (usize, Size)| {
            let value = self.sampler.value(size.at(self.shape), random);
            let is_choice = at >= self.signature.operands.len();
            KnownBits::from_value(value, if is_choice { value.all_ones() } else { self.sampler.unknown(value, random) })
        };
        let mut operands: PerInput<_> = self.signature.inputs().enumerate().map(&mut draw).collect();
        let mut member = |it: &KnownBits<_>| it.min() | it.unknown() & Sampler::Varied.value(it.width(), random);
        let inputs =
            (0..MEMBER_DRAWS).map(|_| PerInput::from_iter(operands.iter().map(&mut member))).find(|it| defined(it))?;
        operands.truncate(self.signature.operands.len());
        Some(Case { operands, inputs })
    }

    fn generator(&self, index: u64) -> Random {
        let key = [self.shape.width.into(), self.shape.from_width.unwrap_or(0).into(), index];
        let absorb = |mut random: Random, part: u64| Random::seed_from_u64(random.next_u64() ^ part);
        key.into_iter().fold(Random::seed_from_u64(self.seed), absorb)
    }
}
