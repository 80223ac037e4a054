//! Shifts by an abstract amount.
//!
//! A flag bears on the bits that are shifted out, so it mostly just limits the amount.

use soundbits_domain::{KnownBits, Word, contract};

use super::alternatives::by_sign;
use super::barrel::{ashr_up_to, last_amount, lshr_up_to, shl_up_to};
use crate::meaning::shift as meaning;

/// The join of the shifts by every amount that is in range.
#[inline]
pub fn shl<W: Word>(a: KnownBits<W>, amount: KnownBits<W>) -> KnownBits<W> {
    shl_up_to(a, amount, last_amount(amount))
}

/// No amount may push out a known one.
#[inline]
pub fn shl_nuw<W: Word>(a: KnownBits<W>, amount: KnownBits<W>) -> KnownBits<W> {
    shl_up_to(a, amount, a.ones().leading_zeros())
}

/// The sign stays, so no amount may bring a bit known to differ from it as far as the top.
#[inline]
pub fn shl_nsw<W: Word>(a: KnownBits<W>, amount: KnownBits<W>) -> KnownBits<W> {
    let sign = a.ones().sign_bit();
    let short_of = |a, opposite: W| shl_up_to(a, amount, opposite.leading_zeros() - sign.one());
    by_sign(a, |a| short_of(a, a.ones()).with_zeros(sign), |a| short_of(a, a.zeros()).with_ones(sign))
}

/// A negative word would lose a one, unless the amount is zero.
#[inline]
pub fn shl_nsw_nuw<W: Word>(a: KnownBits<W>, amount: KnownBits<W>) -> KnownBits<W> {
    let shifted = |a| contract::binary(meaning::shl_nsw, shl_nsw, a, amount);
    by_sign(a, shifted, |a| a.only_if(amount.min().is_zero()))
}

/// The join of the shifts by every amount that is in range.
#[inline]
pub fn lshr<W: Word>(a: KnownBits<W>, amount: KnownBits<W>) -> KnownBits<W> {
    lshr_up_to(a, amount, last_amount(amount))
}

/// No amount may push out a known one.
#[inline]
pub fn lshr_exact<W: Word>(a: KnownBits<W>, amount: KnownBits<W>) -> KnownBits<W> {
    lshr_up_to(a, amount, a.ones().trailing_zeros())
}

/// The join of the shifts by every amount that is in range.
#[inline]
pub fn ashr<W: Word>(a: KnownBits<W>, amount: KnownBits<W>) -> KnownBits<W> {
    ashr_up_to(a, amount, last_amount(amount))
}

/// No amount may push out a known one.
#[inline]
pub fn ashr_exact<W: Word>(a: KnownBits<W>, amount: KnownBits<W>) -> KnownBits<W> {
    ashr_up_to(a, amount, a.ones().trailing_zeros())
}
