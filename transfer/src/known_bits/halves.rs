//! Splitting a word in two, and joining the halves.

use soundbits_domain::{KnownBits, Word};

use crate::meaning::halves as meaning;

/// The low bits stay as they are.
#[inline]
pub fn extract_low<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
    a.rearrange(|bits| meaning::extract_low(bits).value)
}

/// What is known of a bit moves with it.
#[inline]
pub fn extract_high<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
    a.rearrange(|bits| meaning::extract_high(bits).value)
}

/// What is known of a bit moves with it.
#[inline]
pub fn concat<W: Word>(high: KnownBits<W>, low: KnownBits<W>) -> KnownBits<W> {
    KnownBits::from_masks(high.zeros().concat(low.zeros()), high.ones().concat(low.ones()))
}
