//! Comparisons, which give one bit. All give the best result.

use soundbits_domain::{Range, Word};

/// Ranges that do not overlap are unequal, and two equal constants are equal.
#[inline]
pub fn eq<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    let overlap = !a.meet(b).is_empty();
    answer(overlap, !(overlap & a.is_constant() & b.is_constant()), a, b)
}

/// The opposite of `x == y`.
#[inline]
pub fn ne<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    not(eq(a, b))
}

/// If any pair of members gives an answer, the pair of extremes that favours it most does.
#[inline]
pub fn ult<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    answer(a.min().ult(b.max()), b.min().ule(a.max()), a, b)
}

/// Like [`ult`], with the signed extremes.
#[inline]
pub fn slt<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    answer(a.signed_min().slt(b.signed_max()), b.signed_min().sle(a.signed_max()), a, b)
}

/// The opposite of `y < x`.
#[inline]
pub fn ule<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    not(ult(b, a))
}

/// `y < x`.
#[inline]
pub fn ugt<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    ult(b, a)
}

/// The opposite of `x < y`.
#[inline]
pub fn uge<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    not(ult(a, b))
}

/// The opposite of `y < x`.
#[inline]
pub fn sle<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    not(slt(b, a))
}

/// `y < x`.
#[inline]
pub fn sgt<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    slt(b, a)
}

/// The opposite of `x < y`.
#[inline]
pub fn sge<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    not(slt(a, b))
}

#[inline]
fn answer<W: Word>(can_hold: W::Bool, can_fail: W::Bool, a: Range<W>, b: Range<W>) -> Range<W> {
    Range::new(W::from_bool(!can_fail), W::from_bool(can_hold)).only_if(!a.is_empty() & !b.is_empty())
}

#[inline]
fn not<W: Word>(a: Range<W>) -> Range<W> {
    Range::new(!a.last(), !a.first()).only_if(!a.is_empty())
}
