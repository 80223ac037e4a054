//! Operations that never wrap, and so keep any base.

use soundbits_domain::{Abstract, Boolean, KnownBits, Multiple, Outcome, Word, contract};

use super::common::{in_common, shared};
use crate::meaning::{self as meanings, cast, mul::fits_unsigned};

/// A sum of multiples is a multiple.
#[inline]
pub fn add_nuw<W: Word>(a: Multiple<W>, b: Multiple<W>) -> Multiple<W> {
    let [a, b] = in_common(a, b);
    contract::binary(meanings::add::add_nuw, shared, a, b)
}

/// A difference of multiples is a multiple.
#[inline]
pub fn sub_nuw<W: Word>(a: Multiple<W>, b: Multiple<W>) -> Multiple<W> {
    let [a, b] = in_common(a, b);
    contract::binary(meanings::add::sub_nuw, shared, a, b)
}

/// The remainder is the dividend less a multiple of the divisor.
#[inline]
pub fn urem<W: Word>(a: Multiple<W>, b: Multiple<W>) -> Multiple<W> {
    let [a, b] = in_common(a, b);
    contract::binary(meanings::div::urem, shared, a, b)
}

/// The bases multiply. If their product does not fit, only a product of zero does.
#[inline]
#[contract(meanings::mul::mul_nuw)]
pub fn mul_nuw<W: Word>(a: Multiple<W>, b: Multiple<W>) -> Multiple<W> {
    Multiple::of(fits_unsigned(a.base(), b.base()).select(a.base() * b.base(), a.base().zero()))
}

/// Each bit of the amount that is known to be set scales the base, as a product does.
#[inline]
pub fn shl_nuw<W: Word>(a: Multiple<W>, amount: KnownBits<W>) -> Multiple<W> {
    let places = 0..a.width().next_power_of_two().ilog2();
    places.fold(a, |a, place| scaled(a, amount.rearrange(|bits| bits.extract(place, 1)), 1 << (1 << place)))
}

/// `a` times `factor` if `bit` is set.
#[inline]
#[contract(|x: W, bit: W| {
    let (is_set, factor) = (bit.bit(0), x.wide_constant(factor));
    Outcome::of(is_set.select(x * factor, x)).only_if(is_set.implies(fits_unsigned(x, factor)))
})]
fn scaled<W: Word>(a: Multiple<W>, bit: KnownBits<W>, factor: u128) -> Multiple<W> {
    let scaled = mul_nuw(a, factor_or_one(a, bit, factor));
    bit.ones().bit(0).select(scaled, shared(a, scaled))
}

/// Either divides `factor`.
#[inline]
#[contract(|x: W, _| Outcome::of(x.wide_constant(factor)))]
fn factor_or_one<W: Word>(like: Multiple<W>, bit: KnownBits<W>, factor: u128) -> Multiple<W> {
    Multiple::of(bit.ones().bit(0).select(like.base().wide_constant(factor), like.base().one()))
}

/// The value stays the same.
#[inline]
pub fn zext<W: Word>(a: Multiple<W>, width: u32) -> Multiple<W> {
    Multiple::of(a.base().zext(width))
}

/// The value stays the same. If the base does not fit, only zero does.
#[inline]
pub fn trunc_nuw<W: Word>(a: Multiple<W>, width: u32) -> Multiple<W> {
    Multiple::of(cast::fits_unsigned(a.base(), width).select(a.base().trunc(width), W::new(width, 0)))
}
