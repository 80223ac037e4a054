//! The product of a word with itself.

use soundbits_domain::{Boolean, KnownBits, Word, contract};

use super::cases::by_high_bits;
use super::magnitude::{magnitude, shared_bits};
use super::mul::{mul, product_bounds};
use crate::meaning::mul as meaning;

/// The best product of two independent factors, and [`square_fast`] case by case.
pub fn square<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
    // Cases are split over two operands, so a constant stands in for the second.
    let (first_squared, unused) = (|x, _| meaning::square(x), KnownBits::constant(a.min().zero()));
    let cases = contract::binary(first_squared, by_high_bits(first_squared, |a, _| square_fast(a)), a, unused);
    mul(a, a).meet(cases)
}

/// Low bits from the operand's low bits, and high bits from the bounds on its magnitude.
#[inline]
pub fn square_fast<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
    let magnitude = magnitude(a);
    let high = shared_bits(product_bounds(magnitude, magnitude));
    low_bits(a).meet(last_digits(a)).meet(high)
}

/// For the least member `v`, `x² - v²` is `(x - v)(2v + (x - v))`, and the trailing zeros of those
/// two factors add up.
#[inline]
#[contract(meaning::square)]
fn low_bits<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
    let stride = a.unknown().lowest_one() * (a.min() << 1 | a.unknown()).lowest_one();
    KnownBits::from_value(a.min() * a.min(), stride.fill_up())
}

/// An odd square ends in `001` and an even one in `00`. Trailing zeros double, and move that up: the
/// square of `??10` ends in `00100`.
#[inline]
#[contract(meaning::square)]
fn last_digits<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
    let lowest = a.max().lowest_one();
    let place = lowest * lowest;
    let either = KnownBits::from_value(place.zero(), place | (place << 2).fill_up());
    (a.min() & lowest).is_zero().select(either, KnownBits::from_value(place, (place << 3).fill_up()))
}
