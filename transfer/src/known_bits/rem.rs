//! Remainders.

use soundbits_domain::{Boolean, Bounds, KnownBits, Word, contract};

use super::add::sub;
use super::cases::{Meaning, by_high_bits};
use super::div::{extreme_quotients, sdiv_fast, udiv_fast};
use super::magnitude::{magnitude, shared_bits, with_sign};
use super::mul;
use crate::meaning::div as meaning;

/// [`urem_fast`] and what is known of `x - quotient * y`, case by case.
#[contract(meaning::urem)]
pub fn urem<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let case = |a: KnownBits<W>, b: KnownBits<W>| {
        let high = shared_bits(remainder_bounds(a.bounds(), b.bounds()));
        let low = left_over(a, udiv_fast(a, b), b);
        urem_fast(a, b).meet(high).meet(low).only_if(!b.max().is_zero())
    };
    by_high_bits(meaning::urem, case)(a, b)
}

/// [`srem_fast`] and what is known of `x - quotient * y`, case by case.
pub fn srem<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let case = |a: KnownBits<W>, b: KnownBits<W>| {
        let high = with_sign(a, remainder_bounds(magnitude(a), magnitude(b)));
        let low = left_over(a, sdiv_fast(a, b), b);
        srem_fast(a, b).meet(high).meet(low).only_if(!b.max().is_zero())
    };
    by_high_bits(meaning::srem, case)(a, b)
}

/// Low bits from the dividend, and high zeros from both operands. It divides nothing. In `?101 % 0110`
/// the divisor is even, which spares the last bit, and is below 8: `0??1`.
#[inline]
#[contract(meaning::urem)]
pub fn urem_fast<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let bounds = below_both(a.bounds(), b.bounds());
    low_bits(meaning::urem, a, b).meet(KnownBits::from_bounds(bounds))
}

/// Like [`urem_fast`], but the high bits of a negative remainder are ones, unless it is zero: `1?01 % 0100`
/// ends in `01` and is above -4, so it is `1101`.
#[inline]
#[contract(meaning::srem)]
pub fn srem_fast<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let low = low_bits(meaning::srem, a, b);
    let limit = below_both(magnitude(a), magnitude(b)).max();
    let high = !limit.fill_down();
    let is_zero = (low.max() & !high).is_zero();
    let is_negative = a.is_negative() & !low.min().is_zero();
    low.with_zeros((a.is_non_negative() | is_zero).select(high, high.zero()))
        .with_ones(is_negative.select(!(limit - limit.one()).fill_down(), high.zero()))
}

/// Taking away a multiple of the divisor spares the bits below the divisor's lowest one.
#[inline]
#[contract(remainder)]
fn low_bits<W: Word>(remainder: impl Meaning<W>, a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    KnownBits::from_value(a.min(), a.unknown() | b.max().fill_up())
}

/// A remainder is less than the divisor, and no more than the dividend.
#[inline]
#[contract(meaning::urem)]
fn below_both<W: Word>(a: Bounds<W>, b: Bounds<W>) -> Bounds<W> {
    Bounds::new(a.max().zero(), a.max().umin(b.max() - b.max().one()))
}

/// The low bits of `x - q * y`.
#[inline]
fn left_over<W: Word>(a: KnownBits<W>, q: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    sub(a, mul::low_bits(q, b))
}

/// For one fixed quotient, the remainder grows with the dividend and shrinks with the divisor.
#[inline]
#[contract(meaning::urem)]
pub(crate) fn remainder_bounds<W: Word>(a: Bounds<W>, b: Bounds<W>) -> Bounds<W> {
    let q = extreme_quotients(a, b);
    let between_extremes = Bounds::new(a.min() - q.min() * b.max(), a.max() - q.min() * b.min());
    q.min().equals(q.max()).select(between_extremes, below_both(a, b))
}
