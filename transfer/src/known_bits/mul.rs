//! The low half of a product.

use soundbits_domain::{Boolean, Bounds, KnownBits, Word, contract};

use crate::meaning::mul as meaning;

/// The best possible result.
pub fn mul<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    mul_fast(a, b)
}

/// Low bits from the operands' low bits, and high bits from their bounds.
#[inline]
pub fn mul_fast<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let bounds = contract::binary(meaning::mul, product_bounds, a.bounds(), b.bounds());
    contract::binary(meaning::mul, low_bits, a, b).meet(KnownBits::from_bounds(bounds))
}

/// An unknown bit of one factor moves the product by a multiple of the other factor, so it spares
/// the bits below its own place plus the other's trailing zeros: `?01 * 110` ends in `110`.
#[inline]
pub(super) fn low_bits<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let stride = |a: KnownBits<W>, b: KnownBits<W>| a.unknown().lowest_one() * b.max().lowest_one();
    KnownBits::from_value(a.min() * b.min(), (stride(a, b) | stride(b, a)).fill_up())
}

/// Products grow with their factors, so if the least and the greatest wrap equally often, every
/// product lies between them.
#[inline]
pub(super) fn product_bounds<W: Word>(a: Bounds<W>, b: Bounds<W>) -> Bounds<W> {
    let wrap_alike = a.min().mul_high(b.min()).equals(a.max().mul_high(b.max()));
    let any = Bounds::new(a.min().zero(), a.min().all_ones());
    wrap_alike.select(Bounds::new(a.min() * b.min(), a.max() * b.max()), any)
}
