//! Operations that give one of their operands.

use soundbits_domain::{Abstract, FloatClass, FloatMode, KnownBits, Word};

use super::mode::on_bits;

/// The result comes from an arm that the condition allows.
#[inline]
pub fn select<W: Word>(
    mode: FloatMode<W>,
    condition: KnownBits<W>,
    then: FloatClass<W>,
    otherwise: FloatClass<W>,
) -> FloatClass<W> {
    let chosen = then.kinds().only_if(!condition.zeros().bit(0)) | otherwise.kinds().only_if(!condition.ones().bit(0));
    on_bits(mode, [chosen], then.width(), |[chosen]| chosen)
}

/// The result is one of the incoming values.
#[inline]
pub fn phi<W: Word>(mode: FloatMode<W>, first: FloatClass<W>, second: FloatClass<W>) -> FloatClass<W> {
    select(mode, KnownBits::any(1), first, second)
}
