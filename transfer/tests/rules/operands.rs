//! Things to try: every combination when they are few, and random ones that favour the edges.

use proptest::prelude::*;
use proptest::test_runner::{Config, TestRunner};
use soundbits_domain::{Bits, Word};
use soundbits_transfer::Shape;

use crate::table::{Known, Rule};

/// Calls `visit` on each way to take one item from every list.
pub fn for_each_combination<T: Copy>(lists: &[Vec<T>], mut visit: impl FnMut(&[T])) {
    fn extend<T: Copy>(taken: &mut Vec<T>, lists: &[Vec<T>], visit: &mut impl FnMut(&[T])) {
        let Some((first, rest)) = lists.split_first() else { return visit(taken) };
        for &item in first {
            taken.push(item);
            extend(taken, rest, visit);
            taken.pop();
        }
    }
    extend(&mut Vec::with_capacity(lists.len()), lists, &mut visit);
}

/// The words at which operations change behaviour: the ends of both ranges, and of shift amounts.
pub fn edges(width: u32) -> Vec<Bits> {
    let centres = [0, 1 << (width - 1), 1 << (width / 2), width.into()].map(|centre| Bits::new(width, centre));
    centres.into_iter().flat_map(|centre| [centre - centre.one(), centre, centre + centre.one()]).collect()
}

/// A random word of any width. Uniform words are hardly ever in range as amounts, nor fit a flag.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    bits: u64,
    shift: u32,
    kind: u8,
}

impl Recipe {
    pub fn word(self, width: u32) -> Bits {
        let (bits, shift) = (Bits::new(width, self.bits), self.shift % width);
        match self.kind {
            0 => bits,
            1 => bits << shift,
            2 => bits >> shift,
            3 => !(bits >> shift),
            4 => (bits >> shift) ^ bits.sign_bit(),
            5 => !(bits >> shift) ^ bits.sign_bit(),
            6 => bits.one() << shift,
            _ => bits.constant(shift.into()),
        }
    }

    /// The same word, with up to three bits made unknown. Low bits and the sign matter most.
    pub fn blurred(self, width: u32, places: [u32; 3]) -> Known {
        let word = self.word(width);
        let place = |pick: u32| match pick % 5 {
            0 => word.zero(),
            1 => word.sign_bit(),
            2 => word.one() << (pick / 5 % width),
            _ => word.one() << (pick / 5 % 7),
        };
        Known::from_value(word, places.into_iter().fold(word.zero(), |unknown, pick| unknown | place(pick)))
    }
}

pub fn recipe() -> impl Strategy<Value = Recipe> {
    (any::<u64>(), any::<u32>(), 0..10u8).prop_map(|(bits, shift, kind)| Recipe { bits, shift, kind })
}

/// Runs `check` on random values at every shape of `rule`, and shrinks one that fails.
pub fn at_every_shape<T: std::fmt::Debug>(
    rule: &Rule,
    cases: u32,
    values: impl Strategy<Value = T>,
    check: impl Fn(Shape, &T),
) {
    let shapes: Vec<_> = (1..=Bits::WIDEST).flat_map(|widest| rule.signature.shapes(widest)).collect();
    let mut runner = TestRunner::new(Config { cases, failure_persistence: None, ..Config::default() });
    let outcome = runner.run(&values, |value| {
        shapes.iter().for_each(|&shape| check(shape, &value));
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}
