//! Reorderings of a word's bits.

use soundbits_domain::{Outcome, Word};

/// The bytes in the opposite order.
#[inline]
pub fn bswap<W: Word>(x: W) -> Outcome<W> {
    // At one fixed width the compiler sees a single instruction in this.
    let swapped_in = |room: u32| {
        let wide = x.zext(room);
        let swapped = (1..room / 8).fold(wide.trunc(8), |high, byte| high.concat(wide.extract(8 * byte, 8)));
        swapped.extract(room - x.width(), x.width())
    };
    Outcome::of(swapped_in(if x.width() <= u64::BITS { u64::BITS } else { W::WIDEST }))
}

/// The bits in the opposite order.
pub fn bitreverse<W: Word>(x: W) -> Outcome<W> {
    Outcome::of(x.reverse_bits())
}
