//! Remainders.

use soundbits_domain::{Boolean, KnownBits, Word};

use super::known::{any_magnitude_max, at_most_bits, given, has_sign, magnitude_max, only, sign_bits, spanning};
use super::words::{below, is_power, length, width_of};

pub fn urem_power<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let power = b.ones();
    given(b.is_constant() & is_power(power), only(a, power - power.one()).meet(at_most_bits(power.trailing_zeros())))
}

pub fn urem_shorter_operand<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    at_most_bits(length(a.max()).umin(length(b.max())))
}

pub fn urem_one_subtraction<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let divisor = b.ones();
    let goes_once = b.is_constant() & divisor.ule(a.min()) & (a.max() - divisor).ult(divisor);
    given(goes_once, spanning(a.min() - divisor, a.max() - divisor))
}

pub fn urem_constants<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    given(a.is_constant() & b.is_constant() & !b.ones().is_zero(), KnownBits::constant(a.ones().urem(b.ones())))
}

pub fn urem_same_quotient<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let divisor = b.ones();
    let quotient = a.min().udiv(divisor);
    let is_same = b.is_constant() & !divisor.is_zero() & quotient.equals(a.max().udiv(divisor));
    given(is_same, spanning(a.min() - quotient * divisor, a.max() - quotient * divisor))
}

pub fn urem_below_divisor<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let limit = a.max().umin(b.max() - b.max().one());
    given(!b.max().is_zero(), spanning(limit.zero(), limit).meet(only(a, below(b.max().trailing_zeros()))))
}

pub fn srem_natural_dividend<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let divisor_bits = has_sign(b).select(length(magnitude_max(b)), width_of(b.ones()));
    given(a.is_non_negative(), at_most_bits(length(a.max()).umin(divisor_bits)))
}

pub fn srem_low_bits<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    only(a, below(b.max().trailing_zeros()))
}

/// A one under the divisor's trailing zeros survives, so the remainder is not zero and has the dividend's sign.
pub fn srem_negative_dividend<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let low = srem_low_bits(a, b);
    let top = !below(width_of(a.ones()) - sign_bits(a).umax(sign_bits(b)));
    (a.is_negative() & !low.ones().is_zero()).select(low.with_ones(top), low)
}

pub fn srem_smaller_magnitude<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let nearest = b.is_negative().select(-b.max(), b.min());
    given(has_sign(b) & any_magnitude_max(a).ult(nearest), a)
}
