//! Remainders.

use soundbits_domain::{Boolean, Bounds, KnownBits, Word, contract};

use super::add::sub;
use super::cases::by_high_bits;
use super::div::{quotient_bounds, sdiv_fast, udiv_fast};
use super::magnitude::{magnitude, shared_bits, with_sign};
use super::mul;
use crate::meaning::{self as meanings, div as meaning};

/// [`urem_fast`] and what is known of `x - quotient * y`, case by case.
pub fn urem<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let case = |a: KnownBits<W>, b: KnownBits<W>| {
        let high = shared_bits(contract::binary(meaning::urem, remainder_bounds, a.bounds(), b.bounds()));
        let low = left_over(a, contract::binary(meaning::udiv, udiv_fast, a, b), b);
        contract::binary(meaning::urem, urem_fast, a, b).meet(high).meet(low).only_if(!b.max().is_zero())
    };
    by_high_bits(meaning::urem, case)(a, b)
}

/// [`srem_fast`] and what is known of `x - quotient * y`, case by case.
pub fn srem<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let case = |a: KnownBits<W>, b: KnownBits<W>| {
        let high = with_sign(a, contract::binary(meaning::urem, remainder_bounds, magnitude(a), magnitude(b)));
        let low = left_over(a, contract::binary(meaning::sdiv, sdiv_fast, a, b), b);
        contract::binary(meaning::srem, srem_fast, a, b).meet(high).meet(low).only_if(!b.max().is_zero())
    };
    by_high_bits(meaning::srem, case)(a, b)
}

/// Low bits from the dividend, and high zeros from both operands. It divides nothing.
#[inline]
pub fn urem_fast<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let bounds = contract::binary(meaning::urem, below_both, a.bounds(), b.bounds());
    contract::binary(meaning::urem, low_bits, a, b).meet(KnownBits::from_bounds(bounds))
}

/// Like [`urem_fast`], but the high bits of a negative remainder are ones, unless it is zero.
#[inline]
pub fn srem_fast<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let low = contract::binary(meaning::srem, low_bits, a, b);
    let limit = contract::binary(meaning::urem, below_both, magnitude(a), magnitude(b)).max();
    let high = !limit.fill_down();
    let is_zero = (low.max() & !high).is_zero();
    let is_negative = a.is_negative() & !low.min().is_zero();
    low.with_zeros((a.is_non_negative() | is_zero).select(high, high.zero()))
        .with_ones(is_negative.select(!(limit - limit.one()).fill_down(), high.zero()))
}

/// Taking away a multiple of the divisor spares the bits below the divisor's lowest one.
#[inline]
fn low_bits<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    KnownBits::from_value(a.min(), a.unknown() | b.max().fill_up())
}

/// A remainder is less than the divisor, and no more than the dividend.
#[inline]
fn below_both<W: Word>(a: Bounds<W>, b: Bounds<W>) -> Bounds<W> {
    Bounds::new(a.max().zero(), a.max().umin(b.max() - b.max().one()))
}

/// The low bits of `x - q * y`.
#[inline]
fn left_over<W: Word>(a: KnownBits<W>, q: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    contract::binary(meanings::add::sub, sub, a, contract::binary(meanings::mul::mul, mul::low_bits, q, b))
}

/// For one fixed quotient, the remainder grows with the dividend and shrinks with the divisor.
#[inline]
pub(crate) fn remainder_bounds<W: Word>(a: Bounds<W>, b: Bounds<W>) -> Bounds<W> {
    let q = quotient_bounds(a, b);
    let between_extremes = Bounds::new(a.min() - q.min() * b.max(), a.max() - q.min() * b.min());
    q.min().equals(q.max()).select(between_extremes, below_both(a, b))
}
