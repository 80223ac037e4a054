//! The smaller or the larger of two words.

use soundbits_domain::{KnownBits, Word, contract};

use super::assume::uge;
use crate::meaning::{assume, min_max as meaning};

/// The result is a member of one operand that is at least some member of the other.
#[inline]
pub fn umax<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let larger = |a, b| contract::binary(assume::uge, uge, a, b);
    larger(a, b).join(larger(b, a))
}

/// The complement reverses the order.
#[inline]
pub fn umin<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    !contract::binary(meaning::umax, umax, !a, !b)
}

/// Flipping the signs turns signed order into unsigned order.
#[inline]
pub fn smax<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    contract::binary(meaning::umax, umax, a.flip_sign(), b.flip_sign()).flip_sign()
}

/// The complement reverses the order.
#[inline]
pub fn smin<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    !contract::binary(meaning::smax, smax, !a, !b)
}
