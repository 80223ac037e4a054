//! Operations that give one of their operands.

use soundbits_domain::{KnownBits, Word};

/// The result comes from an arm that the condition allows.
#[inline]
pub fn select<W: Word>(condition: KnownBits<W>, then: KnownBits<W>, otherwise: KnownBits<W>) -> KnownBits<W> {
    then.only_if(!condition.zeros().bit(0)).join(otherwise.only_if(!condition.ones().bit(0)))
}

/// The result is one of the incoming values. For more than two, `reduce` them with this rule: its
/// proof assumes nothing of the value not taken, so it is the step of an induction on their number.
#[inline]
pub fn phi<W: Word>(first: KnownBits<W>, second: KnownBits<W>) -> KnownBits<W> {
    first.join(second)
}
