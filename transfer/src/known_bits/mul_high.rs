//! The high half of a product.

use soundbits_domain::{Boolean, Bounds, KnownBits, Outcome, Word, contract};

use super::add::sub;
use super::alternatives::by_sign;
use super::cases::by_high_bits;
use super::magnitude::shared_bits;
use crate::meaning::mul as meaning;

/// [`mulhu_fast`], case by case.
pub fn mulhu<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    by_high_bits(meaning::mulhu, mulhu_fast)(a, b)
}

/// [`mulhs_fast`], case by case.
pub fn mulhs<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    by_high_bits(meaning::mulhs, mulhs_fast)(a, b)
}

/// Low bits from the operands' low bits, and high bits from their bounds. `11?? * 1100` lies between 144 and
/// 180, whose high halves are 9 and 11: `10??`.
#[inline]
pub fn mulhu_fast<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let high = shared_bits(unsigned_bounds(a.bounds(), b.bounds()));
    low_bits(a, b).meet(high)
}

/// Like [`mulhu_fast`]. A negative factor reads as too large there, by the other in the high half.
#[inline]
pub fn mulhs_fast<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let high_bits = |a: KnownBits<W>, b: KnownBits<W>, signs| shared_bits(quadrant(a.bounds(), b.bounds(), signs));
    let by_sign_of_b =
        |a, negative| by_sign(b, |b| high_bits(a, b, [negative, false]), |b| high_bits(a, b, [negative, true]));
    let high = by_sign(a, |a| by_sign_of_b(a, false), |a| by_sign_of_b(a, true));
    sub(sub(low_bits(a, b), if_negative(a, b)), if_negative(b, a)).meet(high)
}

/// `y` if `x` is negative, and zero if not.
#[inline]
#[contract(|x, y| Outcome::of(pick(x, y)))]
fn if_negative<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    KnownBits::from_masks(!pick(a.max(), b.max()), pick(a.min(), b.min()))
}

#[inline]
fn pick<W: Word>(x: W, y: W) -> W {
    x.is_negative().select(y, y.zero())
}

/// An unknown bit of one factor moves the product by a multiple of that bit times the other
/// factor's lowest one. If those strides have empty low halves, they spare bits of the high half.
#[inline]
#[contract(meaning::mulhu)]
fn low_bits<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let reach = |a: KnownBits<W>, b: KnownBits<W>| {
        let (p, q) = (a.unknown().lowest_one(), b.max().lowest_one());
        (p * q).is_zero().select(p.mul_high(q), p.one())
    };
    KnownBits::from_value(a.min().mul_high(b.min()), (reach(a, b) | reach(b, a)).fill_up())
}

/// Products grow with their factors.
#[inline]
#[contract(meaning::mulhu)]
fn unsigned_bounds<W: Word>(a: Bounds<W>, b: Bounds<W>) -> Bounds<W> {
    Bounds::new(a.min().mul_high(b.min()), a.max().mul_high(b.max()))
}

/// For factors whose signs are as `negative` says. A product grows with one factor if the other is
/// not negative, and shrinks with it if it is.
#[inline(always)]
#[contract(|x, y| meaning::mulhs(x, y).only_if(has_sign(a, negative[0]) & has_sign(b, negative[1])))]
fn quadrant<W: Word>(a: Bounds<W>, b: Bounds<W>, negative: [bool; 2]) -> Bounds<W> {
    let ends = |a: Bounds<W>, reversed| if reversed { (a.max(), a.min()) } else { (a.min(), a.max()) };
    let ((x_least, x_greatest), (y_least, y_greatest)) = (ends(a, negative[1]), ends(b, negative[0]));
    let (least, greatest) = (x_least.mul_high_signed(y_least), x_greatest.mul_high_signed(y_greatest));
    least.ule(greatest).select(Bounds::new(least, greatest), Bounds::new(least.zero(), least.all_ones()))
}

fn has_sign<W: Word>(a: Bounds<W>, negative: bool) -> W::Bool {
    if negative { a.min().is_negative() } else { !a.max().is_negative() }
}
