//! Reorderings of a word's bits. Each is its own inverse.

use soundbits_domain::{Demanded, Exact, KnownBits, Word};

use crate::meaning::permute as meaning;

/// The demand, with its bytes in the opposite order.
pub fn bswap<W: Word>(demand: Exact<W>, _: KnownBits<W>) -> Demanded<W, 1> {
    Demanded::new([meaning::bswap(demand.word()).value])
}

/// The demand, with its bits in the opposite order.
pub fn bitreverse<W: Word>(demand: Exact<W>, _: KnownBits<W>) -> Demanded<W, 1> {
    Demanded::new([demand.word().reverse_bits()])
}
