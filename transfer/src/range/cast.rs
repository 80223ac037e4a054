//! Changes of width. All give the best result.

use soundbits_domain::{Abstract, Boolean, Outcome, Range, Word, contract};

use crate::meaning::cast;

/// The new words above the old ones are a larger gap than any among them.
#[inline]
pub fn zext<W: Word>(a: Range<W>, width: u32) -> Range<W> {
    Range::new(a.min().zext(width), a.max().zext(width)).only_if(!a.is_empty())
}

/// Only the members that are not negative.
#[inline]
pub fn zext_nneg<W: Word>(a: Range<W>, width: u32) -> Range<W> {
    zext(non_negative(a), width)
}

/// Like [`zext`], in signed order.
#[inline]
pub fn sext<W: Word>(a: Range<W>, width: u32) -> Range<W> {
    Range::new(a.signed_min().sext(width), a.signed_max().sext(width)).only_if(!a.is_empty())
}

/// Neighbours stay neighbours, so the ends stay the ends unless the count goes all the way round: `250..260` in
/// eight bits is `250..4`.
#[inline]
pub fn trunc<W: Word>(a: Range<W>, width: u32) -> Range<W> {
    let leaves_gap = a.span().ult(W::new(width, 0).all_ones().zext(a.width()));
    let ends = Range::new(a.first().trunc(width), a.last().trunc(width));
    leaves_gap.select(ends, Range::any(width)).only_if(!a.is_empty())
}

/// Only the members that fit as unsigned.
#[inline]
#[contract(|x| cast::trunc_nuw(x, width))]
pub fn trunc_nuw<W: Word>(a: Range<W>, width: u32) -> Range<W> {
    let zero = W::new(width, 0);
    fitting(a, Range::new(zero.zext(a.width()), (!zero).zext(a.width())), width)
}

/// Only the members that fit as signed.
#[inline]
pub fn trunc_nsw<W: Word>(a: Range<W>, width: u32) -> Range<W> {
    let sign = W::new(width, 0).sign_bit();
    fitting(a, Range::new(sign.sext(a.width()), (!sign).sext(a.width())), width)
}

/// Only the members that fit as unsigned and are then not negative.
#[inline]
pub fn trunc_nsw_nuw<W: Word>(a: Range<W>, width: u32) -> Range<W> {
    non_negative(trunc_nuw(a, width))
}

/// Truncation bends `window` into the whole circle of narrow words. An end that is outside it moves
/// to its edge, and a range that leaves it and comes back is whole again.
#[inline]
fn fitting<W: Word>(a: Range<W>, window: Range<W>, width: u32) -> Range<W> {
    let end = |end: W, edge: W| window.contains(end).select(end, edge).trunc(width);
    let overlaps = !a.is_empty() & window.contains(a.first()) | a.contains(window.first());
    Range::new(end(a.first(), window.first()), end(a.last(), window.last())).only_if(overlaps)
}

#[inline]
#[contract(|x: W| Outcome::of(x).only_if(!x.is_negative()))]
fn non_negative<W: Word>(a: Range<W>) -> Range<W> {
    a.meet(Range::of_sign(a.width(), W::Bool::constant(false)))
}
