//! Products.

use soundbits_domain::{Abstract, Boolean, Bounds, Outcome, Range, Word, contract};

use super::cases::{by_signs, each_pair};
use super::piece::{Piece, by_sign, negated, with_sign};
use crate::meaning::mul as meaning;

/// The low half of a product is the same whether its factors are read as signed or as unsigned.
pub fn mul<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    let case = |a: Piece<W>, b: Piece<W>| {
        let magnitude = contract::binary(meaning::mul, wrapping_product, a.magnitude(), b.magnitude());
        (a.is_negative() ^ b.is_negative()).select(negated(magnitude), magnitude)
    };
    let signed = contract::binary(meaning::mul, |a, b| by_signs(meaning::mul, case, a, b), a, b);
    signed.meet(contract::binary(meaning::mul, wrapping_product, a.bounds(), b.bounds()))
}

/// From the least product to the greatest that fits.
pub fn mul_nuw<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    with_zero_apart(meaning::mul_nuw, unsigned_case, a, b)
}

/// The magnitudes multiply without wrapping.
pub fn mul_nsw<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    with_zero_apart(meaning::mul_nsw, signed_case, a, b)
}

/// What both flags allow.
pub fn mul_nsw_nuw<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    let case = |a, b| {
        contract::binary(meaning::mul_nuw, unsigned_case, a, b).meet(contract::binary(
            meaning::mul_nsw,
            signed_case,
            a,
            b,
        ))
    };
    with_zero_apart(meaning::mul_nsw_nuw, case, a, b)
}

/// Zero may lie far from the other products.
#[inline]
fn with_zero_apart<W: Word>(
    meaning: impl Fn(W, W) -> Outcome<W> + Copy,
    rule: impl Fn(Piece<W>, Piece<W>) -> Range<W> + Copy,
    a: Range<W>,
    b: Range<W>,
) -> Range<W> {
    let by_zero = |x: W, y: W| meaning(x, y).only_if(x.is_zero() | y.is_zero());
    let zero = contract::binary(by_zero, |a: Range<W>, _| Range::constant(a.first().zero()), a, b);
    let has_zero = [a, b].map(|factor| factor.contains(a.first().zero()));
    let zero = zero.only_if(has_zero[0] & !b.is_empty() | has_zero[1] & !a.is_empty());
    let [a, b] = [a, b].map(|factor| by_sign(factor).map(Piece::without_zero));
    each_pair(meaning, rule, a, |_| b).with(zero).cover()
}

/// A word with its top bit set cannot even be doubled.
#[inline]
fn unsigned_case<W: Word>(a: Piece<W>, b: Piece<W>) -> Range<W> {
    let fitting = |a: Piece<W>, other: Piece<W>| {
        let max = other.is_negative().select(a.max().umin(a.max().one()), a.max());
        Bounds::new(a.min(), max).with_witness(a.witness())
    };
    let (a, b) = (fitting(a, b), fitting(b, a));
    Range::from_bounds(fitting_product(a, b)).only_if(a.min().ule(a.max()) & b.min().ule(b.max()))
}

#[inline]
fn signed_case<W: Word>(a: Piece<W>, b: Piece<W>) -> Range<W> {
    with_sign(a.is_negative() ^ b.is_negative(), fitting_product(a.magnitude(), b.magnitude()))
}

/// Products grow with their factors. They leave a gap if the greatest is less than a full turn
/// past the least.
#[inline]
fn wrapping_product<W: Word>(a: Bounds<W>, b: Bounds<W>) -> Range<W> {
    let products = Range::new(a.min() * b.min(), a.max() * b.max());
    let turns = a.max().mul_high(b.max()) - a.min().mul_high(b.min());
    (turns.is_zero() | turns.equals(turns.one()) & products.wraps()).select(products, Range::any(a.width()))
}

/// Bounds on the unsigned products that do not wrap. There are none if the least one does.
#[inline]
pub(super) fn fitting_product<W: Word>(a: Bounds<W>, b: Bounds<W>) -> Bounds<W> {
    let bounds = |a: Bounds<W>, b: Bounds<W>| {
        let zero = a.min().zero();
        let max = meaning::fits_unsigned(a.max(), b.max()).select(a.max() * b.max(), !zero);
        meaning::fits_unsigned(a.min(), b.min()).select(Bounds::new(a.min() * b.min(), max), Bounds::new(!zero, zero))
    };
    contract::binary(meaning::mul_nuw, bounds, a, b)
}
