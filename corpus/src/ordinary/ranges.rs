//! Rules on intervals that may wrap.

use soundbits_domain::{Abstract, Boolean, Range, Word};

use super::words::{corner_products, is_narrow, product_fits};

/// The sizes add, and the sum is anything once they cover every word.
pub fn add_wrapping<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    let span = a.span() + b.span();
    span.ult(a.span()).select(Range::any(a.width()), Range::new(a.first() + b.first(), a.last() + b.last()))
}

pub fn add_nuw_saturated_ends<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    let saturated = |x: W, y: W| (x + y).ult(x).select(x.all_ones(), x + y);
    Range::new(saturated(a.min(), b.min()), saturated(a.max(), b.max()))
}

/// A difference that comes out smaller than an operand has gone all the way round.
pub fn sub_wrapping<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    let result = Range::new(a.first() - b.last(), a.last() - b.first());
    (result.span().ult(a.span()) | result.span().ult(b.span())).select(Range::any(a.width()), result)
}

pub fn mul_unsigned_ends<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    product_fits(a.max(), b.max()).select(Range::new(a.min() * b.min(), a.max() * b.max()), Range::any(a.width()))
}

pub fn mul_signed_corners<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    let (low, high) = corner_products([a.signed_min(), a.signed_max()], [b.signed_min(), b.signed_max()]);
    (is_narrow(low) & is_narrow(high)).select(Range::new(low.1, high.1), Range::any(a.width()))
}

pub fn mul_nuw_by_division<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    let saturated = |x: W, y: W| (!y.is_zero() & x.all_ones().udiv(y).ult(x)).select(x.all_ones(), x * y);
    Range::new(saturated(a.min(), b.min()), saturated(a.max(), b.max()))
}

/// The divisor is at least one.
pub fn udiv_ends<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    Range::new(a.min().udiv(b.max()), a.max().udiv(b.min().umax(b.min().one())))
}

/// A divisor that cannot be 0 or -1 keeps one sign and cannot overflow.
pub fn sdiv_four_corners<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    let (low, high) = (b.signed_min(), b.signed_max());
    let [[p, q], [r, s]] = [a.signed_min(), a.signed_max()].map(|x| [x.sdiv(low), x.sdiv(high)]);
    let corners = Range::new(p.smin(q).smin(r).smin(s), p.smax(q).smax(r).smax(s));
    (low.zero().slt(low) | high.slt(high.all_ones())).select(corners, Range::any(a.width()))
}

pub fn urem_below_both<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    let limit = a.max().umin(b.max() - b.max().one());
    a.max().ult(b.min()).select(a, Range::new(limit.zero(), limit))
}

/// A remainder lies between zero and the dividend, and is smaller in magnitude than the divisor.
pub fn srem_towards_zero<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    let (zero, one) = (a.first().zero(), a.first().one());
    let limit = b.signed_min().abs().umax(b.signed_max().abs()) - one;
    Range::new(a.signed_min().smin(zero).smax(-limit), a.signed_max().smax(zero).smin(limit))
}

pub fn shl_no_bit_lost<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    b.max()
        .ule(a.max().leading_zeros())
        .select(Range::new(a.min() << b.min(), a.max() << b.max()), Range::any(a.width()))
}

pub fn lshr_ends<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    Range::new(a.min() >> b.max(), a.max() >> b.min())
}
