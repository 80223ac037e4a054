//! Products.

use soundbits_domain::{Boolean, Outcome, Word};

/// `x * y`, wrapping.
pub fn mul<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(x * y)
}

/// `x * x`, wrapping.
pub fn square<W: Word>(x: W) -> Outcome<W> {
    mul(x, x)
}

/// The high half of the unsigned double-width product.
pub fn mulhu<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(x.mul_high(y))
}

/// The high half of the signed double-width product.
pub fn mulhs<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(x.mul_high_signed(y))
}

/// `x * y`, if it fits as unsigned.
pub fn mul_nuw<W: Word>(x: W, y: W) -> Outcome<W> {
    mul(x, y).only_if(fits_unsigned(x, y))
}

/// `x * y`, if it fits as signed.
pub fn mul_nsw<W: Word>(x: W, y: W) -> Outcome<W> {
    mul(x, y).only_if(fits_signed(x, y))
}

/// `x * y`, if it fits both ways.
pub fn mul_nsw_nuw<W: Word>(x: W, y: W) -> Outcome<W> {
    mul_nsw(x, y).only_if(fits_unsigned(x, y))
}

/// One bit, set if the unsigned product does not fit.
pub fn umul_overflow<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(W::from_bool(!fits_unsigned(x, y)))
}

/// One bit, set if the signed product does not fit.
pub fn smul_overflow<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(W::from_bool(!fits_signed(x, y)))
}

pub(crate) fn fits_unsigned<W: Word>(x: W, y: W) -> W::Bool {
    x.mul_high(y).is_zero()
}

/// A negative product may be one greater in magnitude than a positive one.
fn fits_signed<W: Word>(x: W, y: W) -> W::Bool {
    let (magnitude, limit) = (x.abs() * y.abs(), x.sign_bit());
    let is_negative = x.is_negative() ^ y.is_negative();
    fits_unsigned(x.abs(), y.abs()) & (magnitude.ult(limit) | is_negative & magnitude.equals(limit))
}

/// One row of a long multiplication: `row` if the one-bit word `bit` is set, and zero if not.
#[inline]
pub fn partial_product<W: Word>(bit: W, row: W) -> W {
    bit.equals(bit.one()).select(row, row.zero())
}
