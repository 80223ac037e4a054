//! Sums and differences.

use soundbits_domain::{KnownBits, Word};

/// Carries only grow with the operands, so one that is alike in the least and the greatest sum is
/// fixed. A sum bit is known where that carry and both operand bits are.
#[inline]
pub fn add<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let (least, greatest) = (a.min() + b.min(), a.max() + b.max());
    KnownBits::from_value(least, a.unknown() | b.unknown() | (least ^ greatest))
}

/// `x - y` is `!(!x + y)`.
#[inline]
pub fn sub<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    !add(!a, b)
}
