//! Sums and differences.

use soundbits_domain::{Demanded, Exact, KnownBits, Word};

use super::carries::{cuts, fixing};

/// A sum bit needs both operand bits, and the carries below it as far down as the next cut. Bit 2 of
/// `??0? + ??0?` needs bits 2 and 1 of each: the zeros in bit 1 stop any carry from bit 0.
pub fn add<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Demanded<W, 2> {
    // In a mirror, the need for a carry travels as a carry does, so one addition spreads it.
    let (starts, travels) = (demand.word(), demand.word() | !cuts(a, b));
    let needed = (starts.reverse_bits() + travels.reverse_bits()).reverse_bits() ^ starts ^ travels;
    Demanded::new(fixing(needed, a, b).map(|mask| mask | demand.word()))
}

/// Either overflow depends on the two signs and the carry into them. Those stay just if the sum's
/// sign is demanded.
pub fn add_flagged<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Demanded<W, 2> {
    add(demand, a, b).dropping_flags_if(!demand.word().is_negative())
}

/// `x - y` is `!(!x + y)`.
pub fn sub<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Demanded<W, 2> {
    add(demand, !a, b)
}

/// `x - y` overflows just when `!x + y` does.
pub fn sub_flagged<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Demanded<W, 2> {
    add_flagged(demand, !a, b)
}
