//! Comparisons, which give one bit.

use soundbits_domain::{KnownBits, Word, contract};

use super::alternatives::answer;
use crate::meaning::compare as meaning;

/// Words that differ in a known bit are unequal, and two equal constants are equal.
#[inline]
#[contract(meaning::eq)]
pub fn eq<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let overlap = !a.meet(b).is_empty();
    answer(overlap, !(overlap & a.is_constant() & b.is_constant()))
}

/// The opposite of `x == y`.
#[inline]
pub fn ne<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    !eq(a, b)
}

/// If any pair of members gives an answer, the pair of extremes that favours it most does.
#[inline]
#[contract(meaning::ult)]
pub fn ult<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    answer(a.min().ult(b.max()), b.min().ule(a.max()))
}

/// The opposite of `y < x`.
#[inline]
#[contract(meaning::ule)]
pub fn ule<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    !ugt(a, b)
}

/// `y < x`.
#[inline]
#[contract(meaning::ugt)]
pub fn ugt<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    ult(b, a)
}

/// The opposite of `x < y`.
#[inline]
#[contract(meaning::uge)]
pub fn uge<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    !ugt(b, a)
}

/// Flipping the signs turns signed order into unsigned order.
#[inline]
pub fn slt<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    ult(a.flip_sign(), b.flip_sign())
}

/// Flipping the signs turns signed order into unsigned order.
#[inline]
pub fn sle<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    ule(a.flip_sign(), b.flip_sign())
}

/// Flipping the signs turns signed order into unsigned order.
#[inline]
pub fn sgt<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    ugt(a.flip_sign(), b.flip_sign())
}

/// Flipping the signs turns signed order into unsigned order.
#[inline]
pub fn sge<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    uge(a.flip_sign(), b.flip_sign())
}
