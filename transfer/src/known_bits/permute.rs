//! Reorderings of a word's bits.

use soundbits_domain::{KnownBits, Word};

use crate::meaning::permute as meaning;

/// What is known of a bit moves with it.
#[inline]
pub fn bswap<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
    a.rearrange(|bits| meaning::bswap(bits).value)
}

/// What is known of a bit moves with it.
#[inline]
pub fn bitreverse<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
    a.rearrange(W::reverse_bits)
}
