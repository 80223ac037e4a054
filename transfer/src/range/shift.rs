//! Shifts, as products and quotients with powers of two.

use soundbits_domain::{Abstract, Boolean, Bounds, Outcome, Range, Word, contract};

use super::cases::{each_pair, free_choice};
use super::mul::mul;
use super::piece::{Piece, by_sign, not, with_sign};
use crate::known_bits::div::quotient_bounds;
use crate::known_bits::div_exact::exact_bounds;
use crate::known_bits::mul_flags::fitting_product;
use crate::meaning::shift as meaning;

/// A product that ends in at least as many zeros as the least amount: `1..3 << 2..4` is `1..3 * 4..16`, or `4..48`.
pub fn shl<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    let b = amounts(b);
    let product = mul(a, Range::from_bounds(powers(b.bounds())));
    let [product, multiples] = [product, Range::any(a.width())].map(|range| rounded_down(range, a.witness(), b));
    product.meet(multiples).only_if(!b.0.is_empty())
}

/// A product that does not wrap.
pub fn shl_nuw<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    let case = |a: Piece<W>, b: Piece<W>| {
        rounded_down(Range::from_bounds(fitting_product(a.bounds(), powers(b.bounds()))), a.witness(), b)
    };
    by_room(meaning::shl_nuw, case, |a| a.max().leading_zeros(), a, b)
}

/// The magnitude is scaled without wrapping, and the sign stays.
pub fn shl_nsw<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    by_room(meaning::shl_nsw, keeping_sign, spare_sign_bits, a, b)
}

/// Like [`shl_nsw`], but a negative word cannot move at all.
pub fn shl_nsw_nuw<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    let case =
        |a: Piece<W>, b: Piece<W>| a.is_negative().branch(|| a.0.only_if(b.min().is_zero()), || keeping_sign(a, b));
    by_room(meaning::shl_nsw_nuw, case, spare_sign_bits, a, b)
}

/// A quotient.
pub fn lshr<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    by_sign_of_operand(meaning::lshr, |a, b| Range::from_bounds(halved(a.bounds(), b.bounds())), a, b)
}

/// A quotient with no remainder.
pub fn lshr_exact<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    by_sign_of_operand(meaning::lshr_exact, |a, b| Range::from_bounds(halved_exactly(a.bounds(), b.bounds())), a, b)
}

/// For a negative word it is `!(!x >> amount)`.
pub fn ashr<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    let case = |a: Piece<W>, b: Piece<W>| {
        let shifted = |a| halved(a, b.bounds());
        Range::from_bounds(a.is_negative().branch(|| not(shifted(not(a.bounds()))), || shifted(a.bounds())))
    };
    by_sign_of_operand(meaning::ashr, case, a, b)
}

/// With no remainder, it shifts the magnitude and keeps the sign.
pub fn ashr_exact<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    let case = |a: Piece<W>, b: Piece<W>| with_sign(a.is_negative(), halved_exactly(a.magnitude(), b.bounds()));
    by_sign_of_operand(meaning::ashr_exact, case, a, b)
}

#[inline]
fn by_sign_of_operand<W: Word>(
    meaning: impl Fn(W, W) -> Outcome<W> + Copy,
    rule: impl Fn(Piece<W>, Piece<W>) -> Range<W> + Copy,
    a: Range<W>,
    b: Range<W>,
) -> Range<W> {
    let b = amounts(b);
    each_pair(meaning, rule, by_sign(a), |_| [b]).cover()
}

/// Takes the amounts that every member of a piece has `room` for apart from the larger ones, whose
/// results end in more zeros.
#[inline]
fn by_room<W: Word>(
    meaning: impl Fn(W, W) -> Outcome<W> + Copy,
    rule: impl Fn(Piece<W>, Piece<W>) -> Range<W> + Copy,
    room: impl Fn(Piece<W>) -> W + Copy,
    a: Range<W>,
    b: Range<W>,
) -> Range<W> {
    let b = amounts(b);
    let cut = |a: Piece<W>| {
        let room = free_choice(room, a);
        [b.between(b.min(), room), b.between(room + room.one(), b.max())]
    };
    each_pair(meaning, rule, by_sign(a), cut).cover()
}

#[inline]
fn spare_sign_bits<W: Word>(a: Piece<W>) -> W {
    a.is_negative().select(!a.min(), a.max()).leading_zeros() - a.min().one()
}

#[inline]
#[contract(meaning::shl_nsw)]
fn keeping_sign<W: Word>(a: Piece<W>, b: Piece<W>) -> Range<W> {
    rounded_down(with_sign(a.is_negative(), scaled(a.magnitude(), b.bounds())), a.witness(), b)
}

/// From the least to the greatest amount that is less than the width.
#[inline]
#[contract(|y| Outcome::of(y).only_if(meaning::in_range(y)))]
fn amounts<W: Word>(b: Range<W>) -> Piece<W> {
    let all = Piece(Range::new(b.first().zero(), b.first().constant((b.width() - 1).into())));
    let some = b.meet(all.0);
    Piece(all.between(some.min(), some.max()).0.only_if(!some.is_empty()))
}

#[inline]
#[contract(|y: W| Outcome::of(y.one() << y).only_if(meaning::in_range(y)))]
fn powers<W: Word>(amounts: Bounds<W>) -> Bounds<W> {
    let (one, last) = (amounts.min().one(), amounts.min().constant((amounts.width() - 1).into()));
    Bounds::new(one << amounts.min(), one << amounts.max().umin(last))
}

#[inline]
#[contract(meaning::shl_nuw)]
fn scaled<W: Word>(a: Bounds<W>, b: Bounds<W>) -> Bounds<W> {
    fitting_product(a, powers(b))
}

#[inline]
#[contract(meaning::lshr)]
fn halved<W: Word>(a: Bounds<W>, b: Bounds<W>) -> Bounds<W> {
    quotient_bounds(a, powers(b))
}

#[inline]
#[contract(meaning::lshr_exact)]
fn halved_exactly<W: Word>(a: Bounds<W>, b: Bounds<W>) -> Bounds<W> {
    exact_bounds(a, powers(b))
}

/// Ends a range of shifted words at the last one that has enough low zeros. `unshifted` is the
/// witness of the shift's first operand.
#[inline]
fn rounded_down<W: Word>(shifted: Range<W>, unshifted: Option<W>, amounts: Piece<W>) -> Range<W> {
    let shifted = shifted.with_witness(unshifted.zip(amounts.witness()).map(|(x, amount)| x << amount));
    with_low_zeros(shifted, amounts.0)
}

#[inline]
#[contract(|x: W, y: W| Outcome::of(x).only_if((x & !(x.all_ones() << y)).is_zero()))]
fn with_low_zeros<W: Word>(a: Range<W>, count: Range<W>) -> Range<W> {
    Range::new(a.first(), a.last() & a.last().all_ones() << count.min()).only_if(!a.is_empty())
}
