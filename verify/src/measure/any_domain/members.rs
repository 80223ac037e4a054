//! Concrete inputs for operands of any domains. Which are tried affects only what is left unsettled.

use rand::RngExt;
use soundbits_corpus::{PerInput, Random, Sampler};
use soundbits_domain::{Bits128, Word};

use crate::Value;

/// No wider word has every value tried, to see which are members.
pub(super) const SCANNED_BITS: u32 = 16;

/// One input of an operation.
#[derive(Clone, Copy)]
pub(super) struct Input<'a> {
    pub width: u32,
    /// What it is a member of, unless it is a choice.
    pub operand: Option<&'a Value>,
}

impl Input<'_> {
    /// Every member.
    pub fn all(self) -> Vec<Bits128> {
        let words = (0..1 << self.width).map(|word| Bits128::new(self.width, word));
        self.or_zero(words.filter(|&word| self.operand.is_none_or(|operand| operand.contains(word))).collect())
    }

    /// The members at the edges. An element's own words, such as a range's ends, often are some.
    pub fn edges(self) -> Vec<Bits128> {
        let zero = Bits128::new(self.width, 0);
        let Some(operand) = self.operand else { return vec![zero, !zero] };
        let (one, sign) = (zero.one(), zero.sign_bit());
        let own = operand.packed.words.iter().copied().filter(|word| word.width() == self.width);
        let seeds = own.chain([zero, !zero, one, sign, !sign, sign | one]);
        let mut edges: Vec<Bits128> = seeds.filter_map(|seed| operand.member(seed)).collect();
        edges.sort_unstable_by_key(|edge| edge.unsigned());
        edges.dedup();
        self.or_zero(edges)
    }

    /// An operand that is not read needs no member.
    fn or_zero(self, members: Vec<Bits128>) -> Vec<Bits128> {
        if members.is_empty() { vec![Bits128::new(self.width, 0)] } else { members }
    }
}

/// The number of ways to take one item of each list.
pub(super) fn combinations<T>(lists: &[Vec<T>]) -> usize {
    lists.iter().fold(1, |count, list| count.saturating_mul(list.len()))
}

/// The way that has this `number`. The last list's item changes fastest.
pub(super) fn combination<T: Clone>(lists: &[Vec<T>], mut number: usize) -> PerInput<T> {
    let mut take = |list: &Vec<T>| {
        let item = list[number % list.len()].clone();
        number /= list.len();
        item
    };
    let mut items: PerInput<T> = lists.iter().rev().map(&mut take).collect();
    items.reverse();
    items
}

/// Inputs near `x` and `y` that may have a defined result where those have none: without a remainder, without a bit that is shifted
/// out or in common, or with a product or a shift that just fits.
pub(super) fn nudged(x: Bits128, y: Bits128) -> [[Bits128; 2]; 11] {
    let (multiple, signed_multiple, aligned) = (x - x.urem(y), x - x.srem(y), x >> y << y);
    let (step, room) = (if x.is_negative() { -y.abs() } else { y.abs() }, (!x.sign_bit()).sdiv(y.abs()));
    let firsts = [multiple, multiple + y, signed_multiple, signed_multiple + step, aligned, aligned + (x.one() << y)];
    let others = [x & !y, x.all_ones().udiv(y), if x.is_negative() { -room } else { room }, x.all_ones() >> y];
    let mut all = [[x, y & !x]; 11];
    all.iter_mut().zip(firsts.into_iter().chain(others)).for_each(|(pair, first)| *pair = [first, y]);
    all
}

/// Random inputs. With a `lone_bit`, the choices are zero but for that one of all their bits.
pub(super) fn draw(
    inputs: &[Input],
    edges: &[Vec<Bits128>],
    mut lone_bit: Option<u32>,
    random: &mut Random,
) -> PerInput<Bits128> {
    let mut drawn = PerInput::<Bits128>::new();
    for (&Input { width, operand }, edges) in inputs.iter().zip(edges) {
        if let (None, Some(bit)) = (operand, &mut lone_bit) {
            drawn.push(Bits128::new(width, 1) << *bit);
            *bit = bit.wrapping_sub(width);
            continue;
        }
        let edge = edges[random.random_range(0..edges.len() as u32) as usize];
        // Equal and opposite operands are what cancels, and chance alone would never give them.
        let seed = match (random.random_range(0..8), drawn.last().filter(|last| last.width() == width)) {
            (0 | 1, _) => edge,
            (2, Some(&last)) => [last, -last, !last][random.random_range(0..3u32) as usize],
            (2 | 3, _) => Sampler::Edges.value(width, random),
            (4 | 5, _) => Sampler::Varied.value(width, random),
            _ => Sampler::Uniform.value(width, random),
        };
        drawn.push(operand.map_or(seed, |operand| operand.member(seed).unwrap_or(edge)));
    }
    drawn
}
