//! Ranges that leave out a result.

use soundbits_domain::{Abstract, Boolean, Range, Word};
use soundbits_transfer::meaning::cast::fits_unsigned;

/// LLVM r133648: a difference runs from first less first to last less last, unless the operands are
/// so wide that it can be anything. Each end must go with the other operand's opposite one.
pub fn sub_pairs_like_ends<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    let leaves_a_gap = a.span().ult(!b.span());
    leaves_a_gap.select(Range::new(a.first() - b.first(), a.last() - b.last()), Range::any(a.width()))
}

/// MLIR pull request 91737, rebuilt from the report: a shift lies between the shifts of the operands'
/// ends. Not once it wraps: at two bits, 0 and 2 both shift to 0, and 1 does not.
pub fn shl_trusts_corners<W: Word>(a: Range<W>, amount: Range<W>) -> Range<W> {
    let [[p, q], [r, s]] = [a.min(), a.max()].map(|end| [end << amount.min(), end << amount.max()]);
    Range::new(p.umin(q).umin(r).umin(s), p.umax(q).umax(r).umax(s))
}

/// GCC PR97312: the count is at most the place of the greatest member's highest bit. But zero counts
/// as the width.
pub fn cttz_forgets_zero<W: Word>(a: Range<W>) -> Range<W> {
    let top_place = W::new(a.width(), (a.width() - 1).into());
    Range::new(top_place.zero(), top_place - a.max().leading_zeros())
}

/// Linux bc895e8b2a64: the signed bounds subtract unless that overflows, but the test for overflow
/// sees only their low 32 bits.
pub fn sub_tests_32_bits<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    let tested = a.width().min(32);
    // Comparisons alone, so that the sound widths are proved over the integers.
    let overflows = |x: W, y: W| {
        let (x, y) = (x.trunc(tested), y.trunc(tested));
        x.slt(y) ^ (x - y).is_negative()
    };
    let difference = Range::new(a.signed_min() - b.signed_max(), a.signed_max() - b.signed_min());
    (overflows(a.signed_min(), b.signed_max()) | overflows(a.signed_max(), b.signed_min()))
        .select(Range::any(a.width()), difference)
}

/// Linux 10bf4e83167c: each end that fits in the low half bounds it. Both must fit: between 1 and
/// 2^32 the low half can be 0.
pub fn low_half_keeps_each_end<W: Word>(a: Range<W>) -> Range<W> {
    let half = a.width() / 2;
    let keep = |end: W, otherwise| fits_unsigned(end, half).select(end.trunc(half), otherwise);
    Range::new(keep(a.min(), W::new(half, 0)), keep(a.max(), !W::new(half, 0)))
}
