//! Magnitudes and distances.

use soundbits_domain::{KnownBits, Word, contract};

use super::add::{sub, sub_nsw, sub_nuw};
use super::alternatives::by_sign;
use crate::meaning::abs as meaning;

/// A negative member is subtracted from zero, and any other stays.
#[inline]
pub fn abs<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
    by_sign(a, |a| a, |a| sub(KnownBits::constant(a.ones().zero()), a))
}

/// The signed minimum is the one word whose subtraction from zero overflows.
#[inline]
pub fn abs_nsw<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
    by_sign(a, |a| a, |a| sub_nsw(KnownBits::constant(a.ones().zero()), a))
}

/// The distance is whichever of the two differences does not wrap.
#[inline]
#[contract(meaning::abdu)]
pub fn abdu<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    sub_nuw(a, b).join(sub_nuw(b, a))
}

/// Flipping the signs moves both operands by half the range, which keeps their distance.
#[inline]
pub fn abds<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    abdu(a.flip_sign(), b.flip_sign())
}
