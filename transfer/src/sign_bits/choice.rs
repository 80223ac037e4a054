//! Operations that give one of their operands.

use soundbits_domain::{KnownBits, SignBits, Word};

use crate::control::selected;

/// The result comes from an arm that the condition allows.
#[inline]
pub fn select<W: Word>(condition: KnownBits<W>, then: SignBits<W>, otherwise: SignBits<W>) -> SignBits<W> {
    selected(condition, then, otherwise, SignBits::join)
}

/// The result is one of the two operands.
#[inline]
pub fn either<W: Word>(a: SignBits<W>, b: SignBits<W>) -> SignBits<W> {
    a.join(b)
}
