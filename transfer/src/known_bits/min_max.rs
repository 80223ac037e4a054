//! The smaller or the larger of two words.

use soundbits_domain::{KnownBits, Word, contract};

use super::assume::uge;
use crate::meaning::min_max as meaning;

/// The result is a member of one operand that is at least some member of the other.
#[inline]
#[contract(meaning::umax)]
pub fn umax<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    uge(a, b).join(uge(b, a))
}

/// The complement reverses the order.
#[inline]
pub fn umin<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    !umax(!a, !b)
}

/// Flipping the signs turns signed order into unsigned order.
#[inline]
#[contract(meaning::smax)]
pub fn smax<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    umax(a.flip_sign(), b.flip_sign()).flip_sign()
}

/// The complement reverses the order.
#[inline]
pub fn smin<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    !smax(!a, !b)
}
