//! Products that do not overflow, and whether a product does.

use soundbits_domain::{Boolean, Bounds, KnownBits, Outcome, Word, contract};

use super::alternatives::answer;
use super::bitwise::xor;
use super::cases::{Meaning, Rule, by_high_bits, by_signs};
use super::magnitude::{magnitude, shared_bits, with_sign};
use super::mul::{mul, mul_fast};
use crate::meaning::mul::{self as meaning, fits_unsigned};

/// The best wrapping product, and [`mul_nuw_fast`] case by case.
pub fn mul_nuw<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    refine(meaning::mul_nuw, mul_nuw_fast, a, b)
}

/// The best wrapping product, and [`mul_nsw_fast`] case by case.
pub fn mul_nsw<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    refine(meaning::mul_nsw, mul_nsw_fast, a, b)
}

/// The best wrapping product, and [`mul_nsw_nuw_fast`] case by case.
pub fn mul_nsw_nuw<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    refine(meaning::mul_nsw_nuw, mul_nsw_nuw_fast, a, b)
}

/// The wrapping product, which lies between the least one and the greatest that fits.
#[inline]
pub fn mul_nuw_fast<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    mul_fast(a, b).meet(shared_bits(fitting_product(a.bounds(), b.bounds())))
}

/// The wrapping product, which is that of the magnitudes, negated where the signs differ.
#[inline]
#[contract(meaning::mul_nsw)]
pub fn mul_nsw_fast<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let high = with_sign(xor(a, b), fitting_product(magnitude(a), magnitude(b)));
    mul_fast(a, b).meet(high)
}

/// Both flags at once. Twice a negative word overflows as unsigned, which can settle a sign.
#[inline]
pub fn mul_nsw_nuw_fast<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let (a, b) = (fitting_factor(a, b), fitting_factor(b, a));
    mul_nsw_fast(a, b).meet(shared_bits(fitting_product(a.bounds(), b.bounds())))
}

/// Every product overflows if the least does, and none if the greatest does not.
#[inline]
pub fn umul_overflow<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    KnownBits::from_bounds(wraps(a.bounds(), b.bounds()))
}

/// [`smul_overflow_fast`] is the best possible for known signs, so this is for any.
pub fn smul_overflow<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    by_signs(meaning::smul_overflow, smul_overflow_fast)(a, b)
}

/// Compares the extreme products of the magnitudes with the largest that a result can have.
#[inline]
pub fn smul_overflow_fast<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let (sign, (a, b)) = (xor(a, b), (magnitude(a), magnitude(b)));
    let (product, limit) = (fitting_product(a, b), a.min().sign_bit());
    let fits = |product: W, is_negative: W::Bool| product.ult(limit) | is_negative & product.equals(limit);
    let wraps = wraps(a, b);
    let may_fit = wraps.min().is_zero() & fits(product.min(), !sign.is_non_negative());
    let must_fit = wraps.max().is_zero() & fits(product.max(), sign.is_negative());
    answer(!must_fit, may_fit)
}

#[inline]
fn refine<W: Word>(flagged: impl Meaning<W>, rule: impl Rule<W>, a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    mul(a, b).meet(contract::binary(flagged, by_high_bits(flagged, rule), a, b))
}

/// Products grow with their factors. The bounds are empty if even the least overflows.
#[inline]
#[contract(meaning::mul_nuw)]
pub(crate) fn fitting_product<W: Word>(a: Bounds<W>, b: Bounds<W>) -> Bounds<W> {
    let (zero, all_ones) = (a.min().zero(), a.min().all_ones());
    let max = fits_unsigned(a.max(), b.max()).select(a.max() * b.max(), all_ones);
    fits_unsigned(a.min(), b.min()).select(Bounds::new(a.min() * b.min(), max), Bounds::new(all_ones, zero))
}

/// Narrows `a` to what can be multiplied by `b` without unsigned overflow.
#[inline]
fn fitting_factor<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    a.meet(shared_bits(factor_bounds(a.bounds(), b.bounds())))
}

#[inline]
#[contract(|x: W, y| Outcome::of(x).only_if(fits_unsigned(x, y)))]
fn factor_bounds<W: Word>(_a: Bounds<W>, b: Bounds<W>) -> Bounds<W> {
    Bounds::new(b.min().zero(), b.min().all_ones().udiv(b.min()))
}

/// Bounds on the unsigned overflow bit, which grows with the factors.
#[inline]
#[contract(meaning::umul_overflow)]
fn wraps<W: Word>(a: Bounds<W>, b: Bounds<W>) -> Bounds<W> {
    let bit = |x, y| meaning::umul_overflow(x, y).value;
    Bounds::new(bit(a.min(), b.min()), bit(a.max(), b.max()))
}
