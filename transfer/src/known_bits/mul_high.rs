//! The high half of a product.

use soundbits_domain::{Boolean, Bounds, KnownBits, Outcome, Word, contract};

use super::add::sub;
use super::alternatives::by_sign;
use super::cases::by_high_bits;
use super::magnitude::shared_bits;
use crate::meaning::{self as meanings, mul as meaning};

/// [`mulhu_fast`], case by case.
pub fn mulhu<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    by_high_bits(meaning::mulhu, mulhu_fast)(a, b)
}

/// [`mulhs_fast`], case by case.
pub fn mulhs<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    by_high_bits(meaning::mulhs, mulhs_fast)(a, b)
}

/// Low bits from the operands' low bits, and high bits from their bounds.
#[inline]
pub fn mulhu_fast<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let high = shared_bits(contract::binary(meaning::mulhu, unsigned_bounds, a.bounds(), b.bounds()));
    contract::binary(meaning::mulhu, low_bits, a, b).meet(high)
}

/// Like [`mulhu_fast`]. A negative factor reads as too large there, by the other in the high half.
#[inline]
pub fn mulhs_fast<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let by_sign_of_b =
        |a, negative| by_sign(b, |b| quadrant(a, b, [negative, false]), |b| quadrant(a, b, [negative, true]));
    let high = by_sign(a, |a| by_sign_of_b(a, false), |a| by_sign_of_b(a, true));
    let less_excess = |product, a, b| contract::binary(meanings::add::sub, sub, product, if_negative(a, b));
    less_excess(less_excess(contract::binary(meaning::mulhu, low_bits, a, b), a, b), b, a).meet(high)
}

/// `y` if `x` is negative, and zero if not.
#[inline]
fn if_negative<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let pick = |x: W, y: W| x.is_negative().select(y, y.zero());
    let rule =
        |a: KnownBits<W>, b: KnownBits<W>| KnownBits::from_masks(!pick(a.max(), b.max()), pick(a.min(), b.min()));
    contract::binary(|x, y| Outcome::of(pick(x, y)), rule, a, b)
}

/// An unknown bit of one factor moves the product by a multiple of that bit times the other
/// factor's lowest one. If those strides have empty low halves, they spare bits of the high half.
#[inline]
fn low_bits<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let reach = |a: KnownBits<W>, b: KnownBits<W>| {
        let (p, q) = (a.unknown().lowest_one(), b.max().lowest_one());
        (p * q).is_zero().select(p.mul_high(q), p.one())
    };
    KnownBits::from_value(a.min().mul_high(b.min()), (reach(a, b) | reach(b, a)).fill_up())
}

/// Products grow with their factors.
#[inline]
fn unsigned_bounds<W: Word>(a: Bounds<W>, b: Bounds<W>) -> Bounds<W> {
    Bounds::new(a.min().mul_high(b.min()), a.max().mul_high(b.max()))
}

/// For factors whose signs are as `negative` says. A product grows with one factor if the other is
/// not negative, and shrinks with it if it is.
#[inline(always)]
fn quadrant<W: Word>(a: KnownBits<W>, b: KnownBits<W>, negative: [bool; 2]) -> KnownBits<W> {
    let corners = |a: Bounds<W>, b: Bounds<W>| {
        let ends = |a: Bounds<W>, reversed| if reversed { (a.max(), a.min()) } else { (a.min(), a.max()) };
        let ((x_least, x_greatest), (y_least, y_greatest)) = (ends(a, negative[1]), ends(b, negative[0]));
        let (least, greatest) = (x_least.mul_high_signed(y_least), x_greatest.mul_high_signed(y_greatest));
        least.ule(greatest).select(Bounds::new(least, greatest), Bounds::new(least.zero(), least.all_ones()))
    };
    let has_sign = |a: Bounds<W>, negative| if negative { a.min().is_negative() } else { !a.max().is_negative() };
    let meaning = |[a, b]: [Bounds<W>; 2], [x, y]: [W; 2]| {
        meaning::mulhs(x, y).only_if(has_sign(a, negative[0]) & has_sign(b, negative[1]))
    };
    shared_bits(W::call_by_contract("quadrant", meaning, |[a, b]| corners(a, b), [a.bounds(), b.bounds()]))
}
