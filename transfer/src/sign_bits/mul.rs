//! Products, quotients and remainders.

use soundbits_domain::{Boolean, Bounds, Outcome, SignBits, Word, contract};

use crate::meaning;

/// The least members have the greatest product, which is positive.
#[inline]
pub fn mul<W: Word>(a: SignBits<W>, b: SignBits<W>) -> SignBits<W> {
    up_to(product_bounds(magnitude(a), magnitude(b)))
}

/// No quotient is further from zero than its dividend. Every divisor may be -1, which negates it.
#[inline]
pub fn sdiv<W: Word>(a: SignBits<W>, b: SignBits<W>) -> SignBits<W> {
    up_to(quotient_bounds(magnitude(a), magnitude(b)))
}

/// A remainder lies between zero and the dividend, and is nearer to zero than the divisor.
#[inline]
pub fn srem<W: Word>(a: SignBits<W>, b: SignBits<W>) -> SignBits<W> {
    SignBits::from_payload(a.payload() & b.payload())
}

/// Bounds on `|x|`. The least member is the furthest from zero.
#[inline]
#[contract(|x: W| Outcome::of(x.abs()))]
fn magnitude<W: Word>(a: SignBits<W>) -> Bounds<W> {
    from_zero(a.payload() + a.payload().one())
}

/// The words of either sign whose magnitude is within the bounds.
#[inline]
fn up_to<W: Word>(magnitude: Bounds<W>) -> SignBits<W> {
    SignBits::from_payload(magnitude.max().fill_down())
}

/// A product grows with its factors, until it wraps.
#[inline]
#[contract(meaning::mul::mul)]
fn product_bounds<W: Word>(a: Bounds<W>, b: Bounds<W>) -> Bounds<W> {
    from_zero(meaning::mul::fits_unsigned(a.max(), b.max()).select(a.max() * b.max(), a.max().all_ones()))
}

#[inline]
#[contract(meaning::div::udiv)]
fn quotient_bounds<W: Word>(a: Bounds<W>, _b: Bounds<W>) -> Bounds<W> {
    from_zero(a.max())
}

/// The words that do not exceed `max`.
#[inline]
fn from_zero<W: Word>(max: W) -> Bounds<W> {
    Bounds::new(max.zero(), max)
}
