//! What the known bits of a shift amount allow.

use core::ops::Range;

use soundbits_domain::{Abstract, KnownBits, Word};

/// The greatest amount that is in range.
#[inline]
pub(crate) fn last_amount<W: Word>(amount: KnownBits<W>) -> W {
    W::new(amount.width(), (amount.width() - 1).into())
}

/// The bits that an amount in range can have set.
#[inline]
pub(super) fn stages<W: Word>(amount: KnownBits<W>) -> Range<u32> {
    0..amount.width().next_power_of_two().ilog2()
}

/// The greatest member that is at most `limit`, if any is. Its unknown bits copy the room above the least member. Once
/// they pass over a bit of that room, all the lower ones fit: `?0?` up to `110` is `101`.
#[inline]
pub(crate) fn greatest_up_to<W: Word>(a: KnownBits<W>, limit: W) -> W {
    let room = limit - a.min();
    a.min() | a.unknown() & (room | (room & a.known()).fill_down())
}
