//! The product of a word with itself.

use soundbits_domain::{KnownBits, Word, contract};

use super::cases::by_high_bits;
use super::magnitude::{magnitude, shared_bits};
use super::mul::{mul, product_bounds};
use crate::meaning::mul as meaning;

/// The best product of two independent factors, and [`square_fast`] case by case.
pub fn square<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
    // Cases are split over two operands, so a constant stands in for the second.
    let (first_squared, unused) = (|x, _| meaning::square(x), KnownBits::constant(a.min().zero()));
    let cases = contract::binary(first_squared, by_high_bits(first_squared, |a, _| square_fast(a)), a, unused);
    contract::binary(meaning::mul, mul, a, a).meet(cases)
}

/// Low bits from the operand's low bits, and high bits from the bounds on its magnitude.
#[inline]
pub fn square_fast<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
    let magnitude = magnitude(a);
    let high = shared_bits(contract::binary(meaning::mul, product_bounds, magnitude, magnitude));
    contract::unary(meaning::square, low_bits, a).meet(high)
}

/// `x² - v²` is `(x - v)(x + v)`. For the least member `v`, the first factor is a multiple of the
/// lowest unknown bit, and the second of the lowest possible one. If that one is known, the sum
/// carries it a place up, and one of the factors is a multiple of four times it.
#[inline]
fn low_bits<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
    let (lowest, zeros) = (a.max().lowest_one(), a.max().trailing_zeros());
    // A square ends in 00 or 01, and so does what is left of it above twice the trailing zeros.
    let unknown = a.unknown().fill_up() << 1 & !((a.min() & lowest) << 2) | a.unknown() & lowest;
    KnownBits::from_value(a.min() * a.min(), (unknown & !(lowest << 1)) << zeros)
}
