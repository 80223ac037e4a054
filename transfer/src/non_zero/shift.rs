//! Shifts by an amount whose bits are partly known.

use soundbits_domain::{Abstract, KnownBits, NonZero, Word};

use crate::control::may_move;

/// Any move may push out the only set bit.
#[inline]
pub fn shift<W: Word>(a: NonZero<W>, amount: KnownBits<W>) -> NonZero<W> {
    NonZero::new(a.width(), a.holds() & !may_move(amount))
}

/// With any flag the shift can be undone, so only zero gives zero.
#[inline]
pub fn lossless<W: Word>(a: NonZero<W>, _amount: KnownBits<W>) -> NonZero<W> {
    a
}
