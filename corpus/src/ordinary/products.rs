//! The low halves of products.

use soundbits_domain::{Boolean, KnownBits, Word};

use super::known::{
    at_most_bits, given, have_like_signs, is_exactly, magnitude_max, negated, ones_at, only, shifted_left,
    shifted_right, signed_ends, spanning, zeros_at,
};
use super::words::{below, corner_products, is_narrow, is_power, length, product_fits, wide_product, width_of};

pub fn mul_lengths_add<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    at_most_bits(length(a.max()) + length(b.max()))
}

pub fn mul_both_ends<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    zeros_at(below(a.max().trailing_zeros() + b.max().trailing_zeros())).meet(mul_lengths_add(a, b))
}

pub fn mul_odd_times_odd<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    ones_at(a.ones() & b.ones() & a.ones().one())
}

pub fn mul_zero_and_one<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let (zero, one) = (a.ones().zero(), a.ones().one());
    let by_one = is_exactly(a, one).select(b, given(is_exactly(b, one), a));
    (a.max().is_zero() | b.max().is_zero()).select(KnownBits::constant(zero), by_one)
}

pub fn mul_minus_one<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    given((!a.ones()).is_zero() & !b.min().is_zero(), spanning(-b.max(), -b.min()))
}

pub fn mul_either_is_a_power<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let by_b = given(b.is_constant() & is_power(b.ones()), shifted_left(a, length(b.ones()) - b.ones().one()));
    (a.is_constant() & is_power(a.ones())).select(shifted_left(b, a.ones().trailing_zeros()), by_b)
}

pub fn mul_by_a_flag<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    given(b.max().ule(b.max().one()), zeros_at(a.zeros()))
}

pub fn mul_constants<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    given(a.is_constant() & b.is_constant(), KnownBits::constant(b.ones() * a.ones()))
}

pub fn mul_fits_by_lengths<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let fits = width_of(a.max()).ule(a.max().leading_zeros() + b.max().leading_zeros());
    given(fits, spanning(a.min() * b.min(), a.max() * b.max()))
}

pub fn mul_fits_by_division<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let fits = b.max().is_zero() | a.max().ule(a.max().all_ones().udiv(b.max()));
    given(fits, at_most_bits(length(a.max() * b.max())))
}

pub fn mul_fits_by_high_half<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    given(product_fits(b.max(), a.max()), spanning(b.min() * a.min(), a.max() * b.max()))
}

pub fn mul_common_tail<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    only(
        KnownBits::constant(a.ones() * b.ones()),
        below(a.unknown().trailing_zeros().umin(b.unknown().trailing_zeros())),
    )
}

pub fn mul_small_negatives<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    given(a.is_negative() & b.is_negative(), at_most_bits(length(magnitude_max(a)) + length(magnitude_max(b))))
}

pub fn mul_signed_corners<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let (low, high) = corner_products(signed_ends(a), signed_ends(b));
    given(is_narrow(low) & is_narrow(high), spanning(low.1, high.1))
}

/// Take out the factors of two, multiply the tails that are left, and put the twos back.
pub fn mul_odd_parts<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let (twos_a, twos_b) = (a.max().trailing_zeros(), b.max().trailing_zeros());
    shifted_left(mul_common_tail(shifted_right(a, twos_a), shifted_right(b, twos_b)), twos_a + twos_b)
}

pub fn mul_minus_a_power<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    given(b.is_constant() & is_power(-b.ones()), negated(shifted_left(a, b.ones().trailing_zeros())))
}

pub fn mul_nuw_keeps_leading_ones<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    given(!b.min().is_zero(), ones_at(!below(length(!a.min()))))
}

pub fn mul_nuw_least_product<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    given(product_fits(a.min(), b.min()), spanning(a.min() * b.min(), a.min().all_ones()))
}

pub fn mul_nsw_like_signs<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    given(have_like_signs(a, b), zeros_at(a.ones().sign_bit()))
}

pub fn mul_nsw_saturated_corners<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let saturated = |x: W, y: W| {
        let limit = (x.is_negative() ^ y.is_negative()).select(x.sign_bit(), !x.sign_bit());
        is_narrow(wide_product(x, y)).select(x * y, limit)
    };
    let [[p, q], [r, s]] = signed_ends(a).map(|x| signed_ends(b).map(|y| saturated(x, y)));
    spanning(p.smin(q).smin(r).smin(s), p.smax(q).smax(r).smax(s))
}

/// Twice a negative factor would wrap as unsigned.
pub fn mul_nsw_nuw_factor_above_one<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let one = a.ones().one();
    given(one.slt(a.signed_min()) | one.slt(b.signed_min()), zeros_at(one.sign_bit()))
}

/// An odd square is 1 modulo 8, and no square is 2 or 3 modulo 4.
pub fn square_low_bits<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
    let twos = a.max().trailing_zeros();
    let is_odd = (a.ones() >> twos).bit(0);
    let low = is_odd.select(only(KnownBits::constant(twos.one()), twos.constant(7)), zeros_at(twos.constant(2)));
    shifted_left(low, twos + twos)
}
