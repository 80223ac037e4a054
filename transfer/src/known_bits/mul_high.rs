//! The high half of a product.

use soundbits_domain::{Abstract, Boolean, Bounds, KnownBits, Outcome, Word, contract};

use super::add::sub;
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
    let high = shared_bits(contract::binary(meaning::mulhs, signed_bounds, a.bounds(), b.bounds()));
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

/// An unknown bit of one factor spares the bits below its own place plus the other's trailing
/// zeros, which may reach into the high half.
#[inline]
fn low_bits<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let zero = a.min().zero();
    let reach = |a: KnownBits<W>, b: KnownBits<W>| {
        let spared = !a.unknown().fill_up() >> (zero.constant(a.width().into()) - b.max().trailing_zeros());
        (a.is_constant() | b.max().is_zero()).select(zero, !spared)
    };
    KnownBits::from_value(a.min().mul_high(b.min()), reach(a, b) | reach(b, a))
}

/// Products grow with their factors.
#[inline]
fn unsigned_bounds<W: Word>(a: Bounds<W>, b: Bounds<W>) -> Bounds<W> {
    Bounds::new(a.min().mul_high(b.min()), a.max().mul_high(b.max()))
}

/// A product grows with one factor if the other is not negative, and shrinks with it if it is.
#[inline]
fn signed_bounds<W: Word>(a: Bounds<W>, b: Bounds<W>) -> Bounds<W> {
    let ends = |a: Bounds<W>, b: Bounds<W>| b.min().is_negative().select((a.max(), a.min()), (a.min(), a.max()));
    let ((a_least, a_greatest), (b_least, b_greatest)) = (ends(a, b), ends(b, a));
    let product = Bounds::new(a_least.mul_high_signed(b_least), a_greatest.mul_high_signed(b_greatest));
    let one_sign = |a: Bounds<W>| !(a.min().is_negative() ^ a.max().is_negative());
    let any = Bounds::new(a.min().zero(), a.min().all_ones());
    (one_sign(a) & one_sign(b) & one_sign(product)).select(product, any)
}
