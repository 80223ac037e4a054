//! A random walk among the points at which a condition holds. A solver's model is full of accidents, such as operands
//! that are zero. What holds all along a walk from it is no accident.

use rand::{RngExt, SeedableRng};
use soundbits_corpus::Random;
use soundbits_kernel::term::Prop;

use super::skewed::{Leaf, Skewed};

/// The operations that one leg of a walk may evaluate.
const WORK_PER_LEG: usize = 150_000;

pub struct Walk<'a> {
    terms: &'a Skewed,
    condition: usize,
    widths: Vec<u32>,
    pub point: Vec<u128>,
    random: Random,
}

impl<'a> Walk<'a> {
    pub fn new(terms: &'a Skewed, condition: Prop, point: Vec<u128>) -> Self {
        let widths = terms.leaves.iter().map(|leaf| leaf.term().node().width.max(1)).collect();
        Self { terms, condition: terms.position(condition), widths, point, random: Random::seed_from_u64(0) }
    }

    pub fn holds_at(&self, point: &[u128]) -> bool {
        self.terms.values(point)[self.condition] == 1
    }

    fn try_moving_to(&mut self, point: Vec<u128>) -> bool {
        let holds = self.holds_at(&point);
        if holds {
            self.point = point;
        }
        holds
    }

    fn errors(&self) -> Vec<usize> {
        let is_wrong = |&at: &usize| matches!(self.terms.leaves[at], Leaf::Error(_)) && self.point[at] != 0;
        (0..self.point.len()).filter(is_wrong).collect()
    }

    /// Puts right as many bits of the products and quotients as the condition allows.
    pub fn sharpen(&mut self) {
        let mut evaluations = 20 * WORK_PER_LEG / self.terms.size();
        // Runs of bits, halved for as long as they cannot be put right at once. Whole words come first.
        let mut runs = std::collections::VecDeque::from_iter(self.errors().iter().map(|&at| (at, 0, self.widths[at])));
        while let Some((at, low, length)) = runs.pop_front().filter(|_| evaluations > 0) {
            let mut point = self.point.clone();
            point[at] &= !run_of_bits(low, length);
            if point != self.point {
                evaluations -= 1;
                if !self.try_moving_to(point) && length > 1 {
                    runs.extend([(at, low, length / 2), (at, low + length / 2, length - length / 2)]);
                }
            }
        }
    }

    /// Takes some steps, and gives the point that they lead to.
    pub fn leg(&mut self) -> Vec<u128> {
        let widest = self.widths.iter().max().map_or(0, |&widest| widest as usize);
        for _ in 0..(WORK_PER_LEG / self.terms.size()).clamp(widest.min(4), widest) {
            let point = self.neighbour();
            self.try_moving_to(point);
        }
        self.point.clone()
    }

    /// Moves an error to another bit, or flips the same bits in several free words, which keeps some ties between them.
    fn neighbour(&mut self) -> Vec<u128> {
        let (mut point, errors) = (self.point.clone(), self.errors());
        if !errors.is_empty() && self.random.random_ratio(1, 4) {
            let at = errors[self.random.random_range(0..errors.len())];
            point[at] = u128::from(self.random.random_ratio(7, 8)) << self.random.random_range(0..self.widths[at]);
            return point;
        }
        let width = self.widths[self.random.random_range(0..point.len())];
        let low = self.random.random_range(0..width);
        let length = ((width - low) >> self.random.random_range(0..=width.ilog2())).max(1);
        let flipped = (self.random.random::<u128>() | 1 << low) & run_of_bits(low, length);
        let (one, few) = (self.random.random_range(0..point.len()), self.random.random_range(2..=4));
        for (at, leaf) in self.terms.leaves.iter().enumerate() {
            if matches!(leaf, Leaf::Free(_))
                && self.widths[at] == width
                && (at == one || self.random.random_ratio(1, few))
            {
                point[at] ^= flipped;
            }
        }
        point
    }
}

fn run_of_bits(low: u32, length: u32) -> u128 {
    u128::MAX >> (u128::BITS - length) << low
}
