//! Shifts by an abstract amount.
//!
//! A flag bears on the bits that are shifted out, so it mostly just limits the amount.

use soundbits_domain::{Abstract, Boolean, Exact, KnownBits, Outcome, Word, contract};

use super::alternatives::by_sign;
use super::amount::last_amount;
use super::barrel::barrel;
use crate::meaning::shift as meaning;

/// The join of the shifts by every amount that is in range.
#[inline]
#[contract(meaning::shl)]
pub fn shl<W: Word>(a: KnownBits<W>, amount: KnownBits<W>) -> KnownBits<W> {
    shl_up_to(a, amount, last_amount(amount))
}

/// No amount may push out a known one.
#[inline]
#[contract(meaning::shl_nuw)]
pub fn shl_nuw<W: Word>(a: KnownBits<W>, amount: KnownBits<W>) -> KnownBits<W> {
    shl_up_to(a, amount, a.ones().leading_zeros())
}

/// The sign stays, so no amount may bring a bit known to differ from it as far as the top.
#[inline]
#[contract(meaning::shl_nsw)]
pub fn shl_nsw<W: Word>(a: KnownBits<W>, amount: KnownBits<W>) -> KnownBits<W> {
    let sign = a.ones().sign_bit();
    let short_of = |a, opposite: W| shl_up_to(a, amount, opposite.leading_zeros() - sign.one());
    by_sign(a, |a| short_of(a, a.ones()).with_zeros(sign), |a| short_of(a, a.zeros()).with_ones(sign))
}

/// A negative word would lose a one, unless the amount is zero.
#[inline]
pub fn shl_nsw_nuw<W: Word>(a: KnownBits<W>, amount: KnownBits<W>) -> KnownBits<W> {
    by_sign(a, |a| shl_nsw(a, amount), |a| a.only_if(amount.min().is_zero()))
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

/// The best result of a left shift by each member of `amount` that is in range, and at most `limit`.
#[inline]
#[contract(up_to(meaning::shl))]
fn shl_up_to<W: Word>(a: KnownBits<W>, amount: KnownBits<W>, limit: W) -> KnownBits<W> {
    let limit = limit.umin(last_amount(amount));
    let by_any_amount = || barrel(a, amount, amount.greatest_up_to(limit));
    amount.is_constant().branch(|| shl_by(a, least(amount)), by_any_amount).only_if(amount.min().ule(limit))
}

/// A left shift, in a mirror.
#[inline]
#[contract(up_to(meaning::lshr))]
fn lshr_up_to<W: Word>(a: KnownBits<W>, amount: KnownBits<W>, limit: W) -> KnownBits<W> {
    shl_up_to(a.rearrange(W::reverse_bits), amount, limit).rearrange(W::reverse_bits)
}

/// A negative word shifts as the complement of its complement, which is not negative.
#[inline]
#[contract(up_to(meaning::ashr))]
fn ashr_up_to<W: Word>(a: KnownBits<W>, amount: KnownBits<W>, limit: W) -> KnownBits<W> {
    let limit = limit.umin(last_amount(amount));
    let by_one_amount = || ashr_by(a, least(amount)).only_if(amount.min().ule(limit));
    let by_any_amount = || by_sign(a, |a| lshr_up_to(a, amount, limit), |a| !lshr_up_to(!a, amount, limit));
    let second_least = amount.min() | amount.unknown().lowest_one();
    (amount.is_constant() | limit.ult(second_least)).branch(by_one_amount, by_any_amount)
}

/// The meaning of `shift`, with a third operand that the amount may not exceed.
fn up_to<W: Word>(shift: impl Fn(W, W) -> Outcome<W>) -> impl Fn(W, W, W) -> Outcome<W> {
    move |x, amount, limit| shift(x, amount).only_if(amount.ule(limit))
}

/// The least amount, for when there is no other.
#[inline]
fn least<W: Word>(amount: KnownBits<W>) -> Exact<W> {
    Exact::new(amount.min()).with_witness(amount.witness())
}

#[inline]
#[contract(meaning::shl)]
fn shl_by<W: Word>(a: KnownBits<W>, amount: Exact<W>) -> KnownBits<W> {
    KnownBits::from_masks(!(a.max() << amount.word()), a.min() << amount.word())
}

#[inline]
#[contract(meaning::ashr)]
fn ashr_by<W: Word>(a: KnownBits<W>, amount: Exact<W>) -> KnownBits<W> {
    a.rearrange(|bits| bits.ashr(amount.word()))
}
