//! Reorderings of a word's bits.

use soundbits_domain::{Outcome, Word};

/// The bytes in the opposite order.
#[inline]
pub fn bswap<W: Word>(x: W) -> Outcome<W> {
    Outcome::of((1..x.width() / 8).fold(x.trunc(8), |high, byte| high.concat(x.extract(8 * byte, 8))))
}

/// The bits in the opposite order.
pub fn bitreverse<W: Word>(x: W) -> Outcome<W> {
    Outcome::of(x.reverse_bits())
}
