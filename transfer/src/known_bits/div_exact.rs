//! Quotients that leave no remainder, so that the quotient times the divisor is the dividend.
//!
//! That fixes low bits. In `?????110 / 00000011`, only a quotient that ends in `010` gives a product that ends in `110`.
//! The bounds show the top bit too, so the result is `0????010`.

use soundbits_domain::{Abstract, Boolean, Bounds, KnownBits, Outcome, Word, contract};

use super::bitwise::xor;
use super::cases::{Meaning, Rule, by_low_divisor_bits};
use super::div::{divisor_bounds, extreme_quotients};
use super::magnitude::{magnitude, shared_bits, with_sign};
use super::mul::{low_bits, mul_fast};
use crate::meaning::div as meaning;

/// [`udiv_exact_fast`] and the low bits that multiply back to the dividend's, case by case.
pub fn udiv_exact<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    by_low_divisor_bits(meaning::udiv_exact, multiplying_back(meaning::udiv_exact, udiv_exact_fast))(a, b)
}

/// [`sdiv_exact_fast`] and the low bits that multiply back to the dividend's, case by case.
pub fn sdiv_exact<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    by_low_divisor_bits(meaning::sdiv_exact, multiplying_back(meaning::sdiv_exact, sdiv_exact_fast))(a, b)
}

/// High bits from the least and the greatest quotient, and low bits from the trailing zeros.
#[inline]
pub fn udiv_exact_fast<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let high = shared_bits(exact_bounds(a.bounds(), divisor_bounds(b)));
    trailing_zeros(high, b, a)
}

/// Like [`udiv_exact_fast`] on the magnitudes, negated where the signs differ.
#[inline]
pub fn sdiv_exact_fast<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    trailing_zeros(signed_high_bits(a, b), b, a)
}

#[inline]
#[contract(meaning::sdiv_exact)]
fn signed_high_bits<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    with_sign(xor(a, b), exact_bounds(magnitude(a), magnitude(b)))
}

/// Nothing is lost to rounding, so the least quotient rounds up.
#[inline]
#[contract(meaning::udiv_exact)]
pub(crate) fn exact_bounds<W: Word>(a: Bounds<W>, b: Bounds<W>) -> Bounds<W> {
    let rounded_down = extreme_quotients(a, b);
    let (min, is_whole) = (rounded_down.min(), b.max().is_zero() | a.min().urem(b.max()).is_zero());
    Bounds::new(is_whole.select(min, min + min.one()), rounded_down.max())
}

/// `q`, where `q * y` is `x`.
fn factor<W: Word>(q: W, y: W, x: W) -> Outcome<W> {
    Outcome::of(q).only_if((q * y).equals(x))
}

/// Trailing zeros add up under multiplication, so `q` has the product's less the other factor's.
#[inline]
#[contract(factor)]
fn trailing_zeros<W: Word>(q: KnownBits<W>, b: KnownBits<W>, product: KnownBits<W>) -> KnownBits<W> {
    lowest_one(fewest_zeros(q, b, product), b, product)
}

/// `q` has at least the product's fewest, less the other factor's most.
#[inline]
#[contract(factor)]
fn fewest_zeros<W: Word>(q: KnownBits<W>, b: KnownBits<W>, product: KnownBits<W>) -> KnownBits<W> {
    q.with_zeros(!(q.min().all_ones() << spare_zeros(product.max(), b.min())))
}

/// If the product has a known one, `q` has a one no later than that less the other factor's zeros.
#[inline]
#[contract(factor)]
fn lowest_one<W: Word>(q: KnownBits<W>, b: KnownBits<W>, product: KnownBits<W>) -> KnownBits<W> {
    let is_forced = !product.min().is_zero() & spare_zeros(product.min(), b.max()).ule(q.max().trailing_zeros());
    q.with_ones(is_forced.select(q.max().lowest_one(), q.max().zero()))
}

/// How many more trailing zeros `x` has than `y`, if any.
#[inline]
fn spare_zeros<W: Word>(x: W, y: W) -> W {
    let (more, fewer) = (x.trailing_zeros(), y.trailing_zeros());
    more - fewer.umin(more)
}

/// Narrows the result of `rule` to the quotients that can give the dividend back.
#[inline]
fn multiplying_back<W: Word>(meaning: impl Meaning<W>, rule: impl Rule<W>) -> impl Rule<W> {
    move |a, b| narrow_factor(contract::binary(meaning, rule, a, b), b, a)
}

#[inline]
#[contract(factor)]
fn narrow_factor<W: Word>(q: KnownBits<W>, b: KnownBits<W>, product: KnownBits<W>) -> KnownBits<W> {
    let q = cancel(q, b, product);
    q.only_if(!mul_fast(q, b).meet(product).is_empty())
}

/// Where `guess * y` and `q * y` agree in the low bits, `guess` and `q` do too, in as many less
/// the trailing zeros of `y`. That holds for any guess, so the proof need not know how it was made.
#[inline]
#[contract(factor)]
fn cancel<W: Word>(q: KnownBits<W>, b: KnownBits<W>, product: KnownBits<W>) -> KnownBits<W> {
    let guess = contract::guess(modular_quotient, product, b).min();
    let difference = xor(low_bits(KnownBits::constant(guess), b), product);
    q.meet(KnownBits::from_value(guess, guess.all_ones() << spare_zeros(difference.max(), b.min())))
}

/// Divides the least members by multiplying with the inverse of the divisor's odd part.
#[inline]
fn modular_quotient<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let zeros = b.min().trailing_zeros();
    let odd = b.min() >> zeros;
    // An odd word is its own inverse modulo 8, and each of Newton's steps doubles the right bits.
    let steps = a.width().div_ceil(3).next_power_of_two().ilog2();
    let inverse = (0..steps).fold(odd, |inverse, _| inverse * (odd.constant(2) - odd * inverse));
    KnownBits::constant((a.min() >> zeros) * inverse)
}
