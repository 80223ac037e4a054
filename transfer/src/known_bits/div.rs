//! Quotients.

use soundbits_domain::{Boolean, Bounds, KnownBits, Outcome, Word, contract};

use super::bitwise::xor;
use super::cases::by_high_bits;
use super::magnitude::{magnitude, shared_bits, with_sign};
use crate::meaning::div as meaning;

/// [`udiv_fast`], case by case.
pub fn udiv<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    by_high_bits(meaning::udiv, udiv_fast)(a, b)
}

/// [`sdiv_fast`], case by case.
pub fn sdiv<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    by_high_bits(meaning::sdiv, sdiv_fast)(a, b)
}

/// The high bits that the least and the greatest quotient share.
#[inline]
#[contract(meaning::udiv)]
pub fn udiv_fast<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    shared_bits(quotient_bounds(a.bounds(), divisor_bounds(b)))
}

/// The quotient of the magnitudes, negated where the signs differ.
#[inline]
#[contract(meaning::sdiv)]
pub fn sdiv_fast<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    with_sign(xor(a, b), quotient_bounds(magnitude(a), magnitude(b)))
}

/// A divisor is not zero, so it is at least its lowest possible one.
#[inline]
#[contract(|y: W| Outcome::of(y).only_if(!y.is_zero()))]
pub(super) fn divisor_bounds<W: Word>(b: KnownBits<W>) -> Bounds<W> {
    Bounds::new(b.min().umax(b.max().lowest_one()), b.max())
}

/// A quotient grows with the dividend and shrinks with the divisor.
#[inline]
#[contract(meaning::udiv)]
pub(crate) fn quotient_bounds<W: Word>(a: Bounds<W>, b: Bounds<W>) -> Bounds<W> {
    extreme_quotients(a, b)
}

/// The least and the greatest quotient, for a caller whose proof needs their very values. There is none by zero.
#[inline]
pub(super) fn extreme_quotients<W: Word>(a: Bounds<W>, b: Bounds<W>) -> Bounds<W> {
    let (zero, one) = (b.min().zero(), b.min().one());
    let quotients = Bounds::new(a.min().udiv(b.max()), a.max().udiv(b.min().umax(one)));
    b.max().is_zero().select(Bounds::new(one, zero), quotients)
}
