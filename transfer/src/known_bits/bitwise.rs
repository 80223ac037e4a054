//! Operations on each bit alone.

use soundbits_domain::{KnownBits, Word};

use crate::meaning::bitwise::are_disjoint;

/// A bit is zero if either operand's is, and one if both are.
#[inline]
pub fn and<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    KnownBits::from_masks(a.zeros() | b.zeros(), a.ones() & b.ones())
}

/// `x | y` is `!(!x & !y)`.
#[inline]
pub fn or<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    !and(!a, !b)
}

/// A bit is known where both operands' are.
#[inline]
pub fn xor<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    KnownBits::from_value(a.ones() ^ b.ones(), a.unknown() | b.unknown())
}

/// The flag adds nothing, unless a bit is known to break it: a known one decides its result bit alone.
#[inline]
pub fn or_disjoint<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    or(a, b).only_if(are_disjoint(a.ones(), b.ones()))
}
