//! Inputs that may show a rival to be wrong, as terms in the operands and the rival.
//!
//! For `a + b` on ranges, one is `y = b.first` with `x = rival.last + 1 - y`: if those are members, their sum is just outside the rival.

use itertools::Itertools;
use soundbits_domain::{Boolean, KnownBits, Operand, Packed, Word};
use soundbits_transfer::{Shape, Size};

use super::claim::is_known_bits;
use crate::Rule;
use crate::rule::value::AnyDomain;

/// A width at which a word of an element that has one bit is a flag.
const PLAIN_WIDTH: u32 = 8;
const MOST_PICKS: usize = 20_000;

/// One way to choose the inputs, which means the same at every shape.
#[derive(Clone, Debug)]
pub struct Pick {
    /// The position of each input's seed.
    seeds: Vec<usize>,
    /// The input whose seed is made of another's, and that other.
    related: Option<(usize, usize)>,
}

/// A case, on native words or on terms.
pub struct Seeds<'a, W: Word> {
    rule: &'a Rule,
    operands: &'a [Packed<W>],
    /// Values, or single bits, that the rival may just leave out.
    targets: Vec<W>,
    own: Vec<Vec<W>>,
}

fn resized<W: Word>(word: W, width: u32) -> W {
    if word.width() < width {
        word.zext(width)
    } else if word.width() > width {
        word.trunc(width)
    } else {
        word
    }
}

/// Those of an element's words that are no flags.
fn numbers<W: Word>(domain: AnyDomain, element: &Packed<W>) -> impl Iterator<Item = W> {
    element
        .words
        .iter()
        .zip(domain.word_widths(PLAIN_WIDTH))
        .filter(|(_, width)| *width == PLAIN_WIDTH)
        .map(|(&word, _)| word)
}

impl<'a, W: Word> Seeds<'a, W> {
    pub fn new(rule: &'a Rule, shape: Shape, operands: &'a [Packed<W>], [result, rival]: [&Packed<W>; 2]) -> Self {
        let targets = match (rule.operation.signature.result, is_known_bits(rule.result)) {
            (Size::Bit, _) => Vec::new(),
            (_, true) => {
                let [result, rival] = [result, rival].map(KnownBits::unpack);
                let bit = (rival.zeros() & !result.zeros() | rival.ones() & !result.ones()).lowest_one();
                vec![bit, !bit, bit ^ bit.sign_bit(), !bit ^ bit.sign_bit()]
            }
            _ => numbers(rule.result, rival).last().map(|word| word + word.one()).into_iter().collect(),
        };
        let mut seeds = Self { rule, operands, targets, own: Vec::new() };
        seeds.own =
            rule.operation.signature.inputs().enumerate().map(|(at, size)| seeds.own(at, size, shape)).collect();
        seeds
    }

    /// The seeds of an input that need no other.
    fn own(&self, at: usize, size: Size, shape: Shape) -> Vec<W> {
        let zero = W::new(size.at(shape), 0);
        let (one, sign, width) = (zero.one(), zero.sign_bit(), zero.width());
        let mut seeds = vec![zero, !zero];
        if size != Size::Bit {
            seeds.extend([sign, !sign, one, sign + one]);
            seeds.extend(self.amount(at).map(|amount| amount.greatest_up_to(zero.constant((width - 1).into()))));
            let is_cast = shape.from_width.is_some();
            let words = match self.rule.operands.get(at).filter(|&&domain| !is_known_bits(domain)) {
                Some(&domain) => Vec::from_iter(numbers(domain, &self.operands[at])),
                None => Vec::new(),
            };
            seeds.extend(words.iter().flat_map(|&word| [word, !word]));
            for &target in &self.targets {
                seeds.extend([resized(target, width), -resized(target, width)]);
                // A truncation gives the target for it with copies of its sign, and for the first such word from an end.
                let from_end = |&word: &W| word + resized(target - resized(word, target.width()), width);
                let extended = if target.width() < width { target.sext(width) } else { resized(target, width) };
                seeds.extend(words.iter().map(from_end).chain([extended]).filter(|_| is_cast));
            }
        }
        seeds
    }

    /// The known bits of an operand, if the result has none. They are mostly a shift's amount.
    fn amount(&self, at: usize) -> Option<KnownBits<W>> {
        let is_amount =
            self.rule.operands.get(at).is_some_and(|&it| is_known_bits(it)) && !is_known_bits(self.rule.result);
        is_amount.then(|| KnownBits::unpack(&self.operands[at]))
    }

    /// The seeds that are made of another input, `y`.
    fn related(&self, y: W) -> Vec<W> {
        let (one, sign) = (y.one(), y.sign_bit());
        let targets = self.targets.iter().map(|&target| resized(target, y.width()));
        let sums = targets.chain([y.zero(), one, !y.zero(), sign, !sign]);
        let shifted = [one << y, sign >> y, sign.ashr(y), !sign >> y].into_iter().filter(|_| self.amount(1).is_some());
        sums.flat_map(|sum| [sum - y, sum + y, y - sum]).chain(shifted).collect()
    }

    /// Every way to choose, the simplest first.
    pub fn picks(&self) -> Vec<Pick> {
        let (signature, counts) = (self.rule.operation.signature, Vec::from_iter(self.own.iter().map(Vec::len)));
        let all = |related: Option<(usize, usize)>| {
            let count = |at| {
                if related.is_some_and(|it| it.0 == at) { self.related(self.own[at][0]).len() } else { counts[at] }
            };
            (0..counts.len()).map(|at| 0..count(at)).multi_cartesian_product().map(move |seeds| Pick { seeds, related })
        };
        let words = Vec::from_iter(signature.operands.iter().positions(|&size| size == Size::Full));
        let pairs = words.iter().cartesian_product(&words).filter(|(a, b)| a != b).map(|(&a, &b)| Some((a, b)));
        [None].into_iter().chain(pairs).flat_map(all).take(MOST_PICKS).collect()
    }

    pub fn inputs(&self, Pick { seeds, related }: &Pick) -> Vec<W> {
        let own = |at: usize| self.member(at, self.own[at][seeds[at]]);
        let input = |at| match *related {
            Some((made, of)) if made == at => self.member(at, self.related(own(of))[seeds[at]]),
            _ => own(at),
        };
        (0..seeds.len()).map(input).collect()
    }

    /// Known bits are filled in from the seed. In any other domain, it is a member or says nothing.
    fn member(&self, at: usize, seed: W) -> W {
        match self
            .rule
            .operands
            .get(at)
            .is_some_and(|&domain| is_known_bits(domain))
            .then(|| KnownBits::unpack(&self.operands[at]))
        {
            Some(known) => known.min() | seed & known.max(),
            None => seed,
        }
    }
}

/// The lowest unknown bit of the last operand that has any. For a shift that is the amount, and the rest is then easy.
pub fn split<W: Word>(rule: &Rule, operands: &[Packed<W>]) -> Vec<W> {
    let mut is_found = W::Bool::constant(false);
    let bit = |(&domain, operand): (&AnyDomain, &Packed<W>)| {
        let none = W::new(operand.width, 0);
        let unknown = if is_known_bits(domain) { KnownBits::unpack(operand).unknown() } else { none };
        let bit = is_found.select(none, unknown.lowest_one());
        is_found = is_found | !unknown.is_zero();
        bit
    };
    let mut bits = Vec::from_iter(rule.operands.iter().zip(operands).rev().map(bit));
    bits.reverse();
    bits
}
