//! Counts of bits.

use soundbits_domain::{Boolean, Bounds, KnownBits, Outcome, Range, Word, contract};

use super::cases::by_signs_of_one;
use super::piece::Piece;
use crate::meaning::count as meaning;

/// From the fewest ones to the most.
pub fn ctpop<W: Word>(a: Range<W>) -> Range<W> {
    by_signs_of_one(meaning::ctpop, |a| Range::from_bounds(ones_between(a.bounds())), a)
}

/// Every member has the ones of the prefix that all share, and one more unless the rest can be all
/// zeros. The same goes for its zeros.
#[inline]
#[contract(meaning::ctpop)]
fn ones_between<W: Word>(a: Bounds<W>) -> Bounds<W> {
    let prefix = KnownBits::from_bounds(a);
    let one_unless = |x: W, y: W| x.equals(y).select(x.zero(), x.one());
    Bounds::new(
        prefix.min().count_ones() + one_unless(prefix.min(), a.min()),
        prefix.max().count_ones() - one_unless(prefix.max(), a.max()),
    )
}

/// A greater word has no more leading zeros.
pub fn ctlz<W: Word>(a: Range<W>) -> Range<W> {
    by_signs_of_one(meaning::ctlz, leading, a)
}

/// Like [`ctlz`], without zero.
pub fn ctlz_zero_poison<W: Word>(a: Range<W>) -> Range<W> {
    by_signs_of_one(meaning::ctlz_zero_poison, |a| without_zero(meaning::ctlz, leading, a), a)
}

/// Of two neighbours one is odd. The roundest member is the least, or else the first to have the
/// highest bit that varies.
pub fn cttz<W: Word>(a: Range<W>) -> Range<W> {
    by_signs_of_one(meaning::cttz, trailing, a)
}

/// Like [`cttz`], without zero.
pub fn cttz_zero_poison<W: Word>(a: Range<W>) -> Range<W> {
    by_signs_of_one(meaning::cttz_zero_poison, |a| without_zero(meaning::cttz, trailing, a), a)
}

#[inline]
fn leading<W: Word>(a: Piece<W>) -> Range<W> {
    Range::new(a.max().leading_zeros(), a.min().leading_zeros())
}

#[inline]
fn trailing<W: Word>(a: Piece<W>) -> Range<W> {
    let below_highest = (a.min() ^ a.max()).fill_down() >> 1;
    let most = (a.min() & below_highest).is_zero().select(a.min(), !below_highest).trailing_zeros();
    Range::new(a.min().equals(a.max()).select(most, most.zero()), most)
}

#[inline]
fn without_zero<W: Word>(
    meaning: impl Fn(W) -> Outcome<W>,
    count: impl Fn(Piece<W>) -> Range<W>,
    a: Piece<W>,
) -> Range<W> {
    contract::unary(meaning, count, a.without_zero()).only_if(!a.max().is_zero())
}
