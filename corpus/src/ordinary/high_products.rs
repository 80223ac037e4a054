//! The high halves of products.

use soundbits_domain::{Abstract, Boolean, KnownBits, Word};

use super::known::{
    at_most_bits, given, have_like_signs, is_positive, ones_at, shifted_right, sign_bits, signed_ends, spanning,
    zeros_at,
};
use super::words::{corner_products, excess, is_power, length, width_of};

pub fn mulhu_lengths_add<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    at_most_bits(excess(length(a.max()) + length(b.max()), width_of(a.max())))
}

pub fn mulhu_below_both<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    at_most_bits(length(a.max()).umin(length(b.max())))
}

pub fn mulhu_power<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let power = b.ones();
    given(
        b.is_constant() & is_power(power) & power.one().ult(power),
        shifted_right(a, width_of(power) - power.trailing_zeros()),
    )
}

/// With x and y for the factors' top halves, the high half is from x y up to, but not at, (x + 1)(y + 1).
pub fn mulhu_top_halves<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let (half, rest) = (a.width() / 2, a.width().div_ceil(2));
    let (x, y) = (a.max() >> half, b.max() >> rest);
    spanning((a.min() >> half) * (b.min() >> rest), x * y + x + y)
}

pub fn mulhs_not_negative<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    given(a.is_non_negative() & b.is_non_negative(), zeros_at(a.ones().all_ones() << (a.width() - 2)))
}

pub fn mulhs_corners<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let (low, high) = corner_products(signed_ends(a), signed_ends(b));
    spanning(low.0, high.0)
}

pub fn mulhs_sign_bits_add<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let top = !(a.ones().all_ones() >> (sign_bits(a) + sign_bits(b) - a.ones().one()));
    let is_negative = a.is_negative() & is_positive(b) | is_positive(a) & b.is_negative();
    have_like_signs(a, b).select(zeros_at(top), given(is_negative, ones_at(top)))
}
