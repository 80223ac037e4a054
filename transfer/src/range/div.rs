//! Quotients and remainders.

use soundbits_domain::{Abstract, Boolean, Bounds, Range, Word};

use super::cases::by_signs;
use super::piece::{Piece, with_sign};
use crate::known_bits::div::quotient_bounds;
use crate::known_bits::div_exact::exact_bounds;
use crate::known_bits::rem::remainder_bounds;
use crate::meaning::div as meaning;

/// From the least quotient to the greatest.
pub fn udiv<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    by_signs(meaning::udiv, |a, b| Range::from_bounds(quotient_bounds(a.bounds(), b.bounds())), a, b)
}

/// Like [`udiv`], with the least quotient rounded up.
pub fn udiv_exact<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    by_signs(meaning::udiv_exact, |a, b| Range::from_bounds(exact_bounds(a.bounds(), b.bounds())), a, b)
}

/// The quotient of the magnitudes, negated where the signs differ.
pub fn sdiv<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    by_signs(meaning::sdiv, |a, b| signed(quotient_bounds, a, b), a, b)
}

/// Like [`sdiv`], with the least magnitude rounded up.
pub fn sdiv_exact<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    by_signs(meaning::sdiv_exact, |a, b| signed(exact_bounds, a, b), a, b)
}

/// Below the divisor and no more than the dividend, and tighter if there is only one quotient.
pub fn urem<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    by_signs(meaning::urem, |a, b| Range::from_bounds(remainder(a.bounds(), b.bounds())), a, b)
}

/// The remainder of the magnitudes, with the dividend's sign.
pub fn srem<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    by_signs(meaning::srem, |a, b| with_sign(a.is_negative(), remainder(a.magnitude(), b.magnitude())), a, b)
}

/// If the dividend can only be the signed minimum, the divisor is not -1.
#[inline]
fn signed<W: Word>(divide: impl Fn(Bounds<W>, Bounds<W>) -> Bounds<W>, a: Piece<W>, b: Piece<W>) -> Range<W> {
    let (divisor, one) = (b.magnitude(), b.min().one());
    let skips_one = a.max().equals(one.sign_bit()) & b.max().equals(one.all_ones());
    let divisor =
        Bounds::new(skips_one.select(one + one, divisor.min()), divisor.max()).with_witness(divisor.witness());
    with_sign(a.is_negative() ^ b.is_negative(), divide(a.magnitude(), divisor))
}

#[inline]
fn remainder<W: Word>(a: Bounds<W>, b: Bounds<W>) -> Bounds<W> {
    let (zero, one) = (b.min().zero(), b.min().one());
    let divisor = Bounds::new(b.min().umax(one), b.max()).with_witness(b.witness());
    b.max().is_zero().select(Bounds::new(one, zero), remainder_bounds(a, divisor))
}
