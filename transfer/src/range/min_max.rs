//! The smaller or the larger of two words. All give the best result.

use soundbits_domain::{Outcome, Range, Word};

use super::cases::by_signs;
use crate::meaning::min_max as meaning;

/// It grows with both operands.
pub fn umin<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    end_by_end(meaning::umin, a, b)
}

/// It grows with both operands.
pub fn umax<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    end_by_end(meaning::umax, a, b)
}

/// It grows with both operands, while their signs stay.
pub fn smin<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    end_by_end(meaning::smin, a, b)
}

/// It grows with both operands, while their signs stay.
pub fn smax<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    end_by_end(meaning::smax, a, b)
}

#[inline]
fn end_by_end<W: Word>(pick: impl Fn(W, W) -> Outcome<W> + Copy, a: Range<W>, b: Range<W>) -> Range<W> {
    by_signs(pick, |a, b| Range::new(pick(a.min(), b.min()).value, pick(a.max(), b.max()).value), a, b)
}
