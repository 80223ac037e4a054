//! Sums and differences. All give the best result.

use soundbits_domain::{Abstract, Boolean, Outcome, Range, Word, contract};

use super::cases::by_signs;
use super::piece::Piece;
use crate::meaning::add as meaning;

/// The ends add up, and so do the spans, until the sums go all the way round.
#[inline]
pub fn add<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    from_ends(a.first() + b.first(), a.last() + b.last(), a, b)
}

/// Like a sum, with the ends of `b` exchanged.
#[inline]
pub fn sub<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    from_ends(a.first() - b.last(), a.last() - b.first(), a, b)
}

#[inline]
fn from_ends<W: Word>(first: W, last: W, a: Range<W>, b: Range<W>) -> Range<W> {
    let leaves_gap = b.span().ult(!a.span());
    leaves_gap.select(Range::new(first, last), Range::any(a.width())).only_if(!a.is_empty() & !b.is_empty())
}

/// Two negative words always carry, and a negative word with another carries unless it stays negative.
pub fn add_nuw<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    by_sign_table(meaning::add, add, sum_without_carry, a, b)
}

/// A sum of words of one sign overflows unless it has that sign too.
pub fn add_nsw<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    by_sign_table(meaning::add, add, sum_without_overflow, a, b)
}

/// Both conditions on the signs.
#[contract(meaning::add_nsw_nuw)]
pub fn add_nsw_nuw<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    let allows = |x, y, sum| sum_without_carry(x, y, sum) & sum_without_overflow(x, y, sum);
    by_sign_table(meaning::add, add, allows, a, b)
}

/// `x - y` borrows exactly when adding `y` back carries.
pub fn sub_nuw<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    by_sign_table(meaning::sub, sub, |x, y, difference| sum_without_carry(difference, y, x), a, b)
}

/// `x - y` overflows exactly when adding `y` back does.
pub fn sub_nsw<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    by_sign_table(meaning::sub, sub, |x, y, difference| sum_without_overflow(difference, y, x), a, b)
}

/// Both conditions on the signs.
pub fn sub_nsw_nuw<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    let allows = |x, y, difference| sum_without_carry(difference, y, x) & sum_without_overflow(difference, y, x);
    by_sign_table(meaning::sub, sub, allows, a, b)
}

/// From whether each of the three words is negative.
#[inline]
fn sum_without_carry<B: Boolean>(x: B, y: B, sum: B) -> B {
    !(x & y) & (x | y).implies(sum)
}

#[inline]
fn sum_without_overflow<B: Boolean>(x: B, y: B, sum: B) -> B {
    (x ^ y) | !(x ^ sum)
}

/// The rule for `plain`, given that `allows` holds of the signs of the operands and of the
/// result. Once the operands' signs are fixed, the flags only rule out signs of the result.
#[inline]
fn by_sign_table<W: Word>(
    plain: impl Fn(W, W) -> Outcome<W> + Copy,
    rule: impl Fn(Range<W>, Range<W>) -> Range<W> + Copy,
    allows: impl Fn(W::Bool, W::Bool, W::Bool) -> W::Bool + Copy,
    a: Range<W>,
    b: Range<W>,
) -> Range<W> {
    let by_table = |x: W, y: W| {
        let outcome = plain(x, y);
        outcome.only_if(allows(x.is_negative(), y.is_negative(), outcome.value.is_negative()))
    };
    let case = |a: Piece<W>, b: Piece<W>| {
        let [negative, other] =
            [true, false].map(|sign| allows(a.is_negative(), b.is_negative(), W::Bool::constant(sign)));
        let allowed = (negative & other).select(Range::any(a.width()), Range::of_sign(a.width(), negative));
        contract::binary(plain, rule, a.0, b.0).meet(allowed).only_if(negative | other)
    };
    contract::binary(by_table, |a, b| by_signs(by_table, case, a, b), a, b)
}
