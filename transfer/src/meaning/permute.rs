//! Reorderings of a word's bits.

use soundbits_domain::{MAX_WIDTH, Outcome, Word};

/// The bytes in the opposite order.
#[inline]
pub fn bswap<W: Word>(x: W) -> Outcome<W> {
    // At one fixed width the compiler sees a single instruction in this.
    let wide = x.zext(MAX_WIDTH);
    let swapped = (1..MAX_WIDTH / 8).fold(wide.trunc(8), |high, byte| high.concat(wide.extract(8 * byte, 8)));
    Outcome::of(swapped.extract(MAX_WIDTH - x.width(), x.width()))
}

/// The bits in the opposite order.
pub fn bitreverse<W: Word>(x: W) -> Outcome<W> {
    Outcome::of(x.reverse_bits())
}
