//! Comparisons, which give one known bit.

use soundbits_domain::{KnownBits, NonZero, Outcome, PowerOfTwo, Product, Range, SignBits, Word, contract};

use super::parts::parts;
use super::reduce::reduce;
use super::steps::{bits_from_range, sharpened};
use crate::meaning::{assume, compare as meaning};
use crate::{known_bits, range};

/// A word that equals another is in each part of both.
#[contract(assume::eq, hint = Wiring)]
pub fn assume_eq<W: Word>(a: Product<W>, b: Product<W>) -> Product<W> {
    parts(assume::eq, [a, b], KnownBits::meet)
        .with(Range::meet)
        .with(SignBits::meet)
        .with(NonZero::meet)
        .with(PowerOfTwo::meet)
        .finish()
}

/// False also where the operands' parts contradict each other only when taken together.
#[contract(meaning::eq, hint = Wiring)]
pub fn eq<W: Word>(a: Product<W>, b: Product<W>) -> KnownBits<W> {
    let by_parts = compared(meaning::eq, known_bits::compare::eq, range::compare::eq, a, b);
    sharpened(KnownBits::meet, by_parts, apart(a, b))
}

#[contract(meaning::eq)]
fn apart<W: Word>(a: Product<W>, b: Product<W>) -> KnownBits<W> {
    KnownBits::any(1).with_zeros(W::from_bool(are_unequal(a, b)))
}

/// The opposite of `x == y`.
pub fn ne<W: Word>(a: Product<W>, b: Product<W>) -> KnownBits<W> {
    !eq(a, b)
}

/// Decided if the known bits or the ranges decide it.
pub fn ult<W: Word>(a: Product<W>, b: Product<W>) -> KnownBits<W> {
    compared(meaning::ult, known_bits::compare::ult, range::compare::ult, a, b)
}

/// Decided if the known bits or the ranges decide it.
pub fn ule<W: Word>(a: Product<W>, b: Product<W>) -> KnownBits<W> {
    compared(meaning::ule, known_bits::compare::ule, range::compare::ule, a, b)
}

/// Decided if the known bits or the ranges decide it.
pub fn ugt<W: Word>(a: Product<W>, b: Product<W>) -> KnownBits<W> {
    compared(meaning::ugt, known_bits::compare::ugt, range::compare::ugt, a, b)
}

/// Decided if the known bits or the ranges decide it.
pub fn uge<W: Word>(a: Product<W>, b: Product<W>) -> KnownBits<W> {
    compared(meaning::uge, known_bits::compare::uge, range::compare::uge, a, b)
}

/// Decided if the known bits or the ranges decide it.
pub fn slt<W: Word>(a: Product<W>, b: Product<W>) -> KnownBits<W> {
    compared(meaning::slt, known_bits::compare::slt, range::compare::slt, a, b)
}

/// Decided if the known bits or the ranges decide it.
pub fn sle<W: Word>(a: Product<W>, b: Product<W>) -> KnownBits<W> {
    compared(meaning::sle, known_bits::compare::sle, range::compare::sle, a, b)
}

/// Decided if the known bits or the ranges decide it.
pub fn sgt<W: Word>(a: Product<W>, b: Product<W>) -> KnownBits<W> {
    compared(meaning::sgt, known_bits::compare::sgt, range::compare::sgt, a, b)
}

/// Decided if the known bits or the ranges decide it.
pub fn sge<W: Word>(a: Product<W>, b: Product<W>) -> KnownBits<W> {
    compared(meaning::sge, known_bits::compare::sge, range::compare::sge, a, b)
}

/// Whether the two are seen to have no member in common.
#[inline]
pub(super) fn are_unequal<W: Word>(a: Product<W>, b: Product<W>) -> W::Bool {
    assume_eq(a, b).range().is_empty()
}

#[inline]
fn compared<W: Word>(
    meaning: impl Fn(W, W) -> Outcome<W> + Copy,
    bits: impl Fn(KnownBits<W>, KnownBits<W>) -> KnownBits<W>,
    range: impl Fn(Range<W>, Range<W>) -> Range<W>,
    a: Product<W>,
    b: Product<W>,
) -> KnownBits<W> {
    let (a, b) = (reduce(a), reduce(b));
    let by_bits = contract::binary(meaning, bits, a.bits(), b.bits());
    sharpened(bits_from_range, by_bits, contract::binary(meaning, range, a.range(), b.range()))
}
