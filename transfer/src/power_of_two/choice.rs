//! Operations that give one of their operands.

use soundbits_domain::{KnownBits, PowerOfTwo, Word};

use crate::control::selected;

/// The result comes from an arm that the condition allows.
#[inline]
pub fn select<W: Word>(condition: KnownBits<W>, then: PowerOfTwo<W>, otherwise: PowerOfTwo<W>) -> PowerOfTwo<W> {
    selected(condition, then, otherwise, PowerOfTwo::join)
}

/// The result is one of the two operands.
#[inline]
pub fn either<W: Word>(a: PowerOfTwo<W>, b: PowerOfTwo<W>) -> PowerOfTwo<W> {
    a.join(b)
}
