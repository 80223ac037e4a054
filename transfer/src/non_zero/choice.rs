//! Operations that give one of their operands.

use soundbits_domain::{Abstract, KnownBits, NonZero, Word};

/// The result comes from an arm that the condition allows.
#[inline]
pub fn select<W: Word>(condition: KnownBits<W>, then: NonZero<W>, otherwise: NonZero<W>) -> NonZero<W> {
    NonZero::new(
        then.width(),
        (then.holds() | condition.zeros().bit(0)) & (otherwise.holds() | condition.ones().bit(0)),
    )
}
