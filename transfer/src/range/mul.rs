//! Products.
//!
//! Each factor is cut into pieces of one sign, within which a product grows with the magnitudes. For `-2..3 * 4..5`:
//!
//! ```text
//! -2..-1 * 4..5    is -(1..2 * 4..5), or -10..-4
//!  0..3  * 4..5    is 0..15
//! ```
//!
//! The result is the smallest range that covers both, `-10..15`.

use soundbits_domain::{Abstract, Boolean, Bounds, Outcome, Range, Word, contract};

use super::cases::{by_signs, each_pair};
use super::piece::{Piece, by_sign, negated, with_sign};
use crate::known_bits::mul_flags::fitting_product;
use crate::meaning::mul as meaning;

/// The low half of a product is the same whether its factors are read as signed or as unsigned, so both readings hold.
#[contract(meaning::mul)]
pub fn mul<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    as_signed(a, b).meet(wrapping_product(a.bounds(), b.bounds()))
}

/// From the least product to the greatest that fits.
pub fn mul_nuw<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    with_zero_apart(meaning::mul_nuw, fitting_unsigned, a, b)
}

/// The magnitudes multiply without wrapping.
pub fn mul_nsw<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    with_zero_apart(meaning::mul_nsw, fitting_signed, a, b)
}

/// What both flags allow.
pub fn mul_nsw_nuw<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    with_zero_apart(meaning::mul_nsw_nuw, |a, b| fitting_unsigned(a, b).meet(fitting_signed(a, b)), a, b)
}

/// Products grow with their factors. They leave a gap if the greatest is less than a full turn past the least: at eight
/// bits, `16..17 * 15..16` runs from 240 to 272, which is `240..16`.
#[inline]
#[contract(meaning::mul)]
fn wrapping_product<W: Word>(a: Bounds<W>, b: Bounds<W>) -> Range<W> {
    let products = Range::new(a.min() * b.min(), a.max() * b.max());
    let turns = a.max().mul_high(b.max()) - a.min().mul_high(b.min());
    (turns.is_zero() | turns.equals(turns.one()) & products.wraps()).select(products, Range::any(a.width()))
}

#[inline]
#[contract(meaning::mul)]
fn as_signed<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    by_signs(meaning::mul, product_of_pieces, a, b)
}

/// The product of the magnitudes, negated where the signs differ.
#[inline]
fn product_of_pieces<W: Word>(a: Piece<W>, b: Piece<W>) -> Range<W> {
    let magnitude = wrapping_product(a.magnitude(), b.magnitude());
    (a.is_negative() ^ b.is_negative()).select(negated(magnitude), magnitude)
}

/// Zero may lie far from the other products. At eight bits `0..3 * 100..101` is zero, or from 100 on: `100..0`.
#[inline]
fn with_zero_apart<W: Word>(
    meaning: impl Fn(W, W) -> Outcome<W> + Copy,
    rule: impl Fn(Piece<W>, Piece<W>) -> Range<W> + Copy,
    a: Range<W>,
    b: Range<W>,
) -> Range<W> {
    let has_zero = |factor: Range<W>| factor.contains(a.first().zero());
    let zero = by_zero(meaning, a, b).only_if(has_zero(a) & !b.is_empty() | has_zero(b) & !a.is_empty());
    let [a, b] = [a, b].map(|factor| by_sign(factor).map(Piece::without_zero));
    each_pair(meaning, rule, a, |_| b).with(zero).cover()
}

/// The product, where a factor is zero.
#[inline]
#[contract(|x: W, y: W| product(x, y).only_if(x.is_zero() | y.is_zero()))]
fn by_zero<W: Word>(product: impl Fn(W, W) -> Outcome<W>, a: Range<W>, _b: Range<W>) -> Range<W> {
    Range::constant(a.first().zero())
}

#[inline]
#[contract(meaning::mul_nuw)]
fn fitting_unsigned<W: Word>(a: Piece<W>, b: Piece<W>) -> Range<W> {
    let (a, b) = (fitting_factor(a, b), fitting_factor(b, a));
    Range::from_bounds(fitting_product(a, b)).only_if(a.min().ule(a.max()) & b.min().ule(b.max()))
}

/// A word with its top bit set cannot even be doubled, so the factor beside it is at most one.
#[inline]
fn fitting_factor<W: Word>(a: Piece<W>, other: Piece<W>) -> Bounds<W> {
    let max = other.is_negative().select(a.max().umin(a.max().one()), a.max());
    Bounds::new(a.min(), max).with_witness(a.witness())
}

#[inline]
#[contract(meaning::mul_nsw)]
fn fitting_signed<W: Word>(a: Piece<W>, b: Piece<W>) -> Range<W> {
    with_sign(a.is_negative() ^ b.is_negative(), fitting_product(a.magnitude(), b.magnitude()))
}
