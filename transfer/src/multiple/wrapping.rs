//! Operations that can wrap. That takes away a multiple of a power of two, so of any base only its
//! power of two is sure to survive: at 8 bits, 255 + 3 is 2, which 3 does not divide.

use soundbits_domain::{Boolean, KnownBits, Multiple, Outcome, Word, contract};

use crate::known_bits::{add as sums, cast, mul::mul_fast, rem::srem_fast, shift};
use crate::meaning as meanings;

/// Trailing zeros survive a sum, and adding zero cannot wrap.
#[inline]
pub fn add<W: Word>(a: Multiple<W>, b: Multiple<W>) -> Multiple<W> {
    a.base().is_zero().select(b, b.base().is_zero().select(a, zeros_of_sum(a, b)))
}

#[inline]
#[contract(meanings::add::add)]
fn zeros_of_sum<W: Word>(a: Multiple<W>, b: Multiple<W>) -> Multiple<W> {
    power_of_two(sums::add(zeros(a), zeros(b)))
}

/// Trailing zeros survive a difference, and taking away zero cannot wrap.
#[inline]
pub fn sub<W: Word>(a: Multiple<W>, b: Multiple<W>) -> Multiple<W> {
    b.base().is_zero().select(a, zeros_of_difference(a, b))
}

#[inline]
#[contract(meanings::add::sub)]
fn zeros_of_difference<W: Word>(a: Multiple<W>, b: Multiple<W>) -> Multiple<W> {
    power_of_two(sums::sub(zeros(a), zeros(b)))
}

/// Trailing zeros add up.
#[inline]
pub fn mul<W: Word>(a: Multiple<W>, b: Multiple<W>) -> Multiple<W> {
    power_of_two(mul_fast(zeros(a), zeros(b)))
}

/// The least amount adds that many trailing zeros, and a shift by zero cannot wrap.
#[inline]
pub fn shl<W: Word>(a: Multiple<W>, amount: KnownBits<W>) -> Multiple<W> {
    amount.max().is_zero().select(a, power_of_two(shift::shl(zeros(a), amount)))
}

/// A negative remainder is a wrapped difference.
#[inline]
pub fn srem<W: Word>(a: Multiple<W>, b: Multiple<W>) -> Multiple<W> {
    power_of_two(srem_fast(zeros(a), zeros(b)))
}

/// Extending a negative value adds a multiple of a power of two.
#[inline]
pub fn sext<W: Word>(a: Multiple<W>, width: u32) -> Multiple<W> {
    power_of_two(cast::sext(zeros(a), width))
}

/// Trailing zeros survive.
#[inline]
pub fn trunc<W: Word>(a: Multiple<W>, width: u32) -> Multiple<W> {
    power_of_two(cast::trunc(zeros(a), width))
}

/// A multiple has its base's trailing zeros.
#[inline]
#[contract(Outcome::of)]
fn zeros<W: Word>(a: Multiple<W>) -> KnownBits<W> {
    KnownBits::from_value(a.base().zero(), a.base().fill_up())
}

/// The lowest bit that can be set divides every member.
#[inline]
#[contract(Outcome::of)]
fn power_of_two<W: Word>(a: KnownBits<W>) -> Multiple<W> {
    Multiple::of(a.max().lowest_one())
}
