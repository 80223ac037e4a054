//! Quotients.

use soundbits_domain::{Boolean, KnownBits, Word};

use super::known::{
    at_most_bits, given, have_like_signs, is_exactly, is_positive, magnitude_max, negated, ones_at, only,
    shifted_right, shifted_right_signed, signed_ends, spanning, sum, zeros_at,
};
use super::words::{below, excess, is_power, length, width_of};

pub fn udiv_lengths_subtract<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    at_most_bits(excess(length(a.max()), excess(length(b.min()), b.min().one())))
}

pub fn udiv_shifted_dividend<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let least = b.min();
    given(!least.is_zero(), spanning(least.zero(), a.max() >> (length(least) - least.one())))
}

pub fn udiv_power<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    given(b.is_constant() & is_power(b.ones()), shifted_right(a, b.ones().trailing_zeros()))
}

pub fn udiv_small_cases<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let one = a.ones().one();
    let otherwise = is_exactly(b, one).select(a, given(b.is_negative(), at_most_bits(one)));
    a.max().ult(b.min()).select(KnownBits::constant(one.zero()), otherwise)
}

pub fn udiv_extremes<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    given(!b.min().is_zero(), spanning(a.min().udiv(b.max()), a.max().udiv(b.min())))
}

pub fn udiv_exact_zeros_subtract<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    zeros_at(below(excess(a.max().trailing_zeros(), b.ones().trailing_zeros())))
}

pub fn udiv_exact_odd<W: Word>(a: KnownBits<W>, _b: KnownBits<W>) -> KnownBits<W> {
    ones_at(a.ones() & a.ones().one())
}

/// The quotient's trailing zeros are the dividend's less the divisor's. If both are known, so is the one above them.
pub fn udiv_exact_lowest_one<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let fewest = a.max().trailing_zeros() - b.ones().trailing_zeros();
    let most = a.ones().trailing_zeros() - b.max().trailing_zeros();
    let lowest = fewest.equals(most).select(most.one() << most, most.zero());
    let low = KnownBits::from_masks(below(fewest.smax(fewest.zero())), lowest);
    given(!a.ones().is_zero(), most.is_negative().select(KnownBits::constant(most.zero()), low))
}

pub fn sdiv_like_signs<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    given(have_like_signs(a, b), zeros_at(a.ones().sign_bit()))
}

pub fn sdiv_naturals<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    given(a.is_non_negative() & b.is_non_negative(), udiv_lengths_subtract(a, b))
}

pub fn sdiv_units<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let negation = given((!b.ones()).is_zero() & a.is_constant(), KnownBits::constant(-a.ones()));
    is_exactly(b, b.ones().one()).select(a, negation)
}

pub fn sdiv_corners<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let ([low, high], [near, far]) = (signed_ends(a), signed_ends(b));
    let least = low.sdiv(low.is_negative().select(near, far));
    given(is_positive(b), spanning(least, high.sdiv(high.is_negative().select(far, near))))
}

/// The quotient is not zero if the dividend is at least as large as the divisor.
pub fn sdiv_negative_quotient<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let furthest = -magnitude_max(a).udiv(b.min());
    given(a.is_negative() & is_positive(b) & b.max().ule(-a.max()), ones_at(!below(length(!furthest))))
}

/// A shift rounds down, so a negative dividend is first raised by one less than the divisor.
pub fn sdiv_power_with_bias<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let (power, one) = (b.ones(), b.ones().one());
    let bias = only(shifted_right_signed(a, width_of(one) - one), power - one).with_zeros(-power);
    given(
        b.is_constant() & is_power(power) & !b.is_negative(),
        shifted_right_signed(sum(a, bias), power.trailing_zeros()),
    )
}

pub fn sdiv_exact_odd<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    udiv_exact_odd(a, b)
}

pub fn sdiv_exact_signed_power<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let shifted = shifted_right_signed(a, b.ones().trailing_zeros());
    given(b.is_constant() & is_power(b.ones().abs()), b.is_negative().select(negated(shifted), shifted))
}
