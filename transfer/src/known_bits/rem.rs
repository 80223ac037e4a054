//! Remainders.

use soundbits_domain::{Boolean, Bounds, KnownBits, Word, contract};

use super::magnitude::magnitude;
use crate::meaning::div as meaning;

/// The unsigned remainder.
pub fn urem<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    urem_fast(a, b)
}

/// The signed remainder.
pub fn srem<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    srem_fast(a, b)
}

/// Low bits from the dividend, and high zeros from both operands. It divides nothing.
#[inline]
pub fn urem_fast<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let bounds = contract::binary(meaning::urem, below_both, a.bounds(), b.bounds());
    contract::binary(meaning::urem, low_bits, a, b).meet(KnownBits::from_bounds(bounds))
}

/// Like [`urem_fast`], but the high bits of a negative remainder are ones, unless it is zero.
#[inline]
pub fn srem_fast<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let low = contract::binary(meaning::srem, low_bits, a, b);
    let limit = contract::binary(meaning::urem, below_both, magnitude(a), magnitude(b)).max();
    let high = !limit.fill_down();
    let is_zero = (low.max() & !high).is_zero();
    let is_negative = a.is_negative() & !low.min().is_zero();
    low.with_zeros((a.is_non_negative() | is_zero).select(high, high.zero()))
        .with_ones(is_negative.select(!(limit - limit.one()).fill_down(), high.zero()))
}

/// Taking away a multiple of the divisor spares the bits below the divisor's lowest one.
#[inline]
fn low_bits<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    KnownBits::from_value(a.min(), a.unknown() | b.max().fill_up())
}

/// A remainder is less than the divisor, and no more than the dividend.
#[inline]
fn below_both<W: Word>(a: Bounds<W>, b: Bounds<W>) -> Bounds<W> {
    Bounds::new(a.max().zero(), a.max().umin(b.max() - b.max().one()))
}
