//! What the known bits of a shift amount allow.

use soundbits_domain::{Abstract, KnownBits, Word};

/// The greatest amount that is in range.
#[inline]
pub(crate) fn last_amount<W: Word>(amount: KnownBits<W>) -> W {
    W::new(amount.width(), (amount.width() - 1).into())
}

/// The number of bits that an amount in range can have set.
#[inline]
pub(super) fn stage_count<W: Word>(amount: KnownBits<W>) -> u32 {
    amount.width().next_power_of_two().ilog2()
}

/// Those bits. With a fixed bound a loop over them is unrolled, and each stage shifts by a constant.
#[inline]
pub(super) fn stages<W: Word>(amount: KnownBits<W>) -> impl Iterator<Item = u32> {
    (0..W::WIDEST.ilog2()).take_while(move |&index| index < stage_count(amount))
}
