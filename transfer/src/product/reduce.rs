//! Lets each part of a product sharpen the others.

use soundbits_domain::{KnownBits, Outcome, Part, PowerOfTwo, Product, Range, Word, contract};

use super::steps::{self, sharpened};

/// The rounds of [`reduce`]. A round passes on what the one before it found.
const ROUNDS: usize = 2;

/// The same members, with each part sharpened by the others. If they are found to disagree, it is empty.
pub fn reduce<W: Word>(a: Product<W>) -> Product<W> {
    let a = (0..ROUNDS).fold(a, |a, _| contract::unary(Outcome::of, reduce_once, a));
    contract::unary(Outcome::of, Product::normalised, a)
}

/// [`reduce`], by contract.
#[inline]
pub(super) fn reduced<W: Word>(a: Product<W>) -> Product<W> {
    contract::unary(Outcome::of, reduce, a)
}

/// Like [`reduced`], for a rule's result. Its range may give up a gap for a smaller range that
/// another part offers: with five sign bits of eight, `0..254` becomes `-8..7`.
#[inline]
pub(super) fn settled<W: Word>(a: Product<W>) -> Product<W> {
    let shrink_and_reduce = |a: Product<W>| {
        let a = step(a, steps::non_zero_from::<W, Range<W>>);
        let of_bits = contract::unary(Outcome::of, steps::range_of_bits, a.bits());
        let of_sign_bits = contract::unary(Outcome::of, steps::range_of_sign_bits, a.sign_bits());
        let meet = |range, other| sharpened(Range::meet, range, other);
        reduced(a.with(meet(meet(a.range(), of_sign_bits), of_bits)))
    };
    contract::unary(Outcome::of, shrink_and_reduce, a)
}

fn reduce_once<W: Word>(a: Product<W>) -> Product<W> {
    let a = step(a, steps::non_zero_from::<W, Range<W>>);
    let a = step(a, steps::non_zero_from::<W, PowerOfTwo<W>>);
    let a = step(a, steps::bits_from_sign_bits);
    let a = step(a, steps::range_from_sign_bits);
    let a = step(a, steps::range_from_non_zero);
    let a = step(a, steps::range_from_power_of_two);
    let a = step(a, steps::bits_from_range);
    let a = step(a, steps::bits_from_power_of_two);
    let a = step(a, steps::bits_from_non_zero);
    let a = step(a, steps::first_from_bits);
    let a = step(a, steps::last_from_bits);
    let a = step(a, steps::non_zero_from::<W, KnownBits<W>>);
    let a = step(a, steps::sign_bits_from_range);
    let a = step(a, steps::sign_bits_from_bits);
    let a = step(a, steps::power_of_two_from_bits);
    let a = step(a, steps::power_of_two_from_range);
    step(a, steps::power_of_two_from_non_zero)
}

#[inline]
fn step<W: Word, T: Part<W>, S: Part<W>>(a: Product<W>, step: impl Fn(T, S) -> T) -> Product<W> {
    a.with(sharpened(step, T::of(a), S::of(a)))
}
