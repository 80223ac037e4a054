//! What a true comparison says of its left operand. All give the best result.

use soundbits_domain::{Boolean, Range, Word};

/// It is in both.
#[inline]
pub fn eq<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    a.meet(b)
}

/// Only a constant rules anything out.
#[inline]
pub fn ne<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    let others = Range::new(b.first() + b.first().one(), b.first() - b.first().one());
    b.is_constant().select(a.meet(others), a).only_if(!b.is_empty())
}

/// It is below the unsigned maximum of `b`.
#[inline]
pub fn ult<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    a.meet(without_last(allowed(b.first().zero(), b.max(), b)))
}

/// It is at most the unsigned maximum of `b`.
#[inline]
pub fn ule<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    a.meet(allowed(b.first().zero(), b.max(), b))
}

/// It is above the unsigned minimum of `b`.
#[inline]
pub fn ugt<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    a.meet(without_first(allowed(b.min(), b.first().all_ones(), b)))
}

/// It is at least the unsigned minimum of `b`.
#[inline]
pub fn uge<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    a.meet(allowed(b.min(), b.first().all_ones(), b))
}

/// It is below the signed maximum of `b`.
#[inline]
pub fn slt<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    a.meet(without_last(allowed(b.first().sign_bit(), b.signed_max(), b)))
}

/// It is at most the signed maximum of `b`.
#[inline]
pub fn sle<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    a.meet(allowed(b.first().sign_bit(), b.signed_max(), b))
}

/// It is above the signed minimum of `b`.
#[inline]
pub fn sgt<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    a.meet(without_first(allowed(b.signed_min(), !b.first().sign_bit(), b)))
}

/// It is at least the signed minimum of `b`.
#[inline]
pub fn sge<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    a.meet(allowed(b.signed_min(), !b.first().sign_bit(), b))
}

#[inline]
fn allowed<W: Word>(first: W, last: W, b: Range<W>) -> Range<W> {
    Range::new(first, last).only_if(!b.is_empty())
}

#[inline]
fn without_first<W: Word>(a: Range<W>) -> Range<W> {
    Range::new(a.first() + a.first().one(), a.last()).only_if(!a.is_empty() & !a.is_constant())
}

#[inline]
fn without_last<W: Word>(a: Range<W>) -> Range<W> {
    Range::new(a.first(), a.last() - a.last().one()).only_if(!a.is_empty() & !a.is_constant())
}
