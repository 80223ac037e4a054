//! Operations that give one of their operands.

use soundbits_domain::{FloatSign, KnownBits, Word};

/// The result comes from an arm that the condition allows.
#[inline]
pub fn select<W: Word>(condition: KnownBits<W>, then: FloatSign<W>, otherwise: FloatSign<W>) -> FloatSign<W> {
    then.only_if(!condition.zeros().bit(0)).join(otherwise.only_if(!condition.ones().bit(0)))
}

/// The result is one of the incoming values.
#[inline]
pub fn phi<W: Word>(first: FloatSign<W>, second: FloatSign<W>) -> FloatSign<W> {
    first.join(second)
}
