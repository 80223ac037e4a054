//! Operations that give one of their operands.

use soundbits_domain::{KnownBits, NonZero, Word};

use crate::control::selected;

/// The result comes from an arm that the condition allows.
#[inline]
pub fn select<W: Word>(condition: KnownBits<W>, then: NonZero<W>, otherwise: NonZero<W>) -> NonZero<W> {
    selected(condition, then, otherwise, NonZero::join)
}

/// The result is one of the two operands.
#[inline]
pub fn either<W: Word>(a: NonZero<W>, b: NonZero<W>) -> NonZero<W> {
    a.join(b)
}
