//! Reasons for a result not to be zero that take more than one part to see.

use soundbits_domain::{Abstract, NonZero, Outcome, Product, Range, Word, contract};

use super::compare::are_unequal;
use crate::meaning::{add, bitwise, div, mul, shift};

/// A sum of two words that are not negative cannot wrap, so it is zero only if both are.
#[inline]
pub(super) fn add<W: Word>(a: Product<W>, b: Product<W>) -> NonZero<W> {
    let holds = |a: Product<W>, b: Product<W>| {
        a.bits().is_non_negative() & b.bits().is_non_negative() & (a.non_zero().holds() | b.non_zero().holds())
    };
    non_zero_if(add::add, holds, a, b)
}

/// Only equal words have no difference.
#[inline]
pub(super) fn sub<W: Word>(a: Product<W>, b: Product<W>) -> NonZero<W> {
    non_zero_if(add::sub, are_unequal, a, b)
}

/// Like [`sub`].
#[inline]
pub(super) fn xor<W: Word>(a: Product<W>, b: Product<W>) -> NonZero<W> {
    non_zero_if(bitwise::xor, are_unequal, a, b)
}

/// A mask that keeps every bit that a word can have leaves it as it is.
#[inline]
pub(super) fn and<W: Word>(a: Product<W>, b: Product<W>) -> NonZero<W> {
    let survives =
        |a: Product<W>, mask: Product<W>| a.non_zero().holds() & (a.bits().max() & !mask.bits().ones()).is_zero();
    non_zero_if(bitwise::and, |a, b| survives(a, b) | survives(b, a), a, b)
}

/// An odd factor has an inverse.
#[inline]
pub(super) fn mul<W: Word>(a: Product<W>, b: Product<W>) -> NonZero<W> {
    non_zero_if(mul::mul, |a, b| is_odd(a) & b.non_zero().holds() | is_odd(b) & a.non_zero().holds(), a, b)
}

/// No amount in range pushes out the lowest bit.
#[inline]
pub(super) fn shl<W: Word>(a: Product<W>, amount: Product<W>) -> NonZero<W> {
    non_zero_if(shift::shl, |a, _| is_odd(a), a, amount)
}

/// The divisor fits at least once.
#[inline]
pub(super) fn udiv<W: Word>(a: Product<W>, b: Product<W>) -> NonZero<W> {
    non_zero_if(div::udiv, |a: Range<W>, b: Range<W>| b.max().ule(a.min()), a.range(), b.range())
}

#[inline]
fn is_odd<W: Word>(a: Product<W>) -> W::Bool {
    a.bits().ones().bit(0)
}

#[inline]
fn non_zero_if<W: Word, A: Abstract<W>>(
    meaning: impl Fn(W, W) -> Outcome<W>,
    holds: impl Fn(A, A) -> W::Bool,
    a: A,
    b: A,
) -> NonZero<W> {
    contract::binary(meaning, |a: A, b| NonZero::new(a.width(), holds(a, b)), a, b)
}
