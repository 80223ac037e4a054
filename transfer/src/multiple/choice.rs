//! Operations that give one of their operands.

use soundbits_domain::{Boolean, KnownBits, Multiple, Word};

use super::common::{in_common, shared};

/// The result comes from an arm that the condition allows.
#[inline]
pub fn select<W: Word>(condition: KnownBits<W>, then: Multiple<W>, otherwise: Multiple<W>) -> Multiple<W> {
    let unless_set = || condition.zeros().bit(0).branch(|| otherwise, || phi(then, otherwise));
    condition.ones().bit(0).branch(|| then, unless_set)
}

/// What divides both bases divides either value.
#[inline]
pub fn phi<W: Word>(first: Multiple<W>, second: Multiple<W>) -> Multiple<W> {
    let [first, second] = in_common(first, second);
    shared(first, second)
}
