//! What a true comparison says of its left operand.
//!
//! For the right operand, swap the operands and the predicate: `x < y` is `y > x`. For a false
//! outcome, use the inverse predicate: `x < y` is false when `x >= y` is true.

use soundbits_domain::{Boolean, KnownBits, Word, contract};

use crate::meaning::assume as meaning;

/// The word is a member of both.
#[inline]
pub fn eq<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    a.meet(b)
}

/// Only a constant rules out a member, and that settles a bit only if no other bit can differ.
#[inline]
pub fn ne<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let may_differ = a.max() & b.zeros() | !a.min() & b.ones();
    let settled = b.is_constant() & may_differ.equals(may_differ.lowest_one());
    settled
        .select(a.with_ones(may_differ & b.zeros()).with_zeros(may_differ & b.ones()).only_if(!may_differ.is_zero()), a)
}

/// Clearing a bit takes its weight off the greatest member, so a bit that weighs more than the room
/// above the bound stays set: `???? >= 1101` leaves a room of 2, and gives `11??`.
#[inline]
#[contract(meaning::uge)]
pub fn uge<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let room = a.max() - b.min();
    a.with_ones(a.max() & !room.fill_down()).only_if(b.min().ule(a.max()))
}

/// The word is at least one more than the least bound.
#[inline]
#[contract(meaning::ugt)]
pub fn ugt<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let next = b.min() + b.min().one();
    uge(a, KnownBits::constant(next)).only_if(!next.is_zero())
}

/// The complement reverses the order.
#[inline]
#[contract(meaning::ule)]
pub fn ule<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    !uge(!a, !b)
}

/// The complement reverses the order.
#[inline]
#[contract(meaning::ult)]
pub fn ult<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    !ugt(!a, !b)
}

/// Flipping the signs turns signed order into unsigned order.
#[inline]
pub fn slt<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    ult(a.flip_sign(), b.flip_sign()).flip_sign()
}

/// Flipping the signs turns signed order into unsigned order.
#[inline]
pub fn sle<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    ule(a.flip_sign(), b.flip_sign()).flip_sign()
}

/// Flipping the signs turns signed order into unsigned order.
#[inline]
pub fn sgt<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    ugt(a.flip_sign(), b.flip_sign()).flip_sign()
}

/// Flipping the signs turns signed order into unsigned order.
#[inline]
pub fn sge<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    uge(a.flip_sign(), b.flip_sign()).flip_sign()
}
