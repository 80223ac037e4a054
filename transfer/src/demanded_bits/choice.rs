//! Operations that give one of their operands.

use soundbits_domain::{Boolean, Demanded, Exact, KnownBits, Word};

/// The demand goes to each arm that can be taken. The condition always stays, since the arm that
/// it passes over may be poison.
pub fn select<W: Word>(demand: Exact<W>, condition: KnownBits<W>, _: KnownBits<W>, _: KnownBits<W>) -> Demanded<W, 3> {
    let unless = |is_skipped: W| is_skipped.bit(0).select(demand.word().zero(), demand.word());
    Demanded::new([W::new(1, 1), unless(condition.zeros()), unless(condition.ones())])
}
