//! Operations that can wrap. That takes away a multiple of a power of two, so of any base only its
//! power of two is sure to survive: at 8 bits, 255 + 3 is 2, which 3 does not divide.

use soundbits_domain::{Boolean, KnownBits, Multiple, Outcome, Word, contract};

use crate::known_bits::{add as sums, cast, mul::mul_fast, rem::srem_fast, shift};
use crate::meaning as meanings;

/// Trailing zeros survive a sum, and adding zero cannot wrap.
#[inline]
pub fn add<W: Word>(a: Multiple<W>, b: Multiple<W>) -> Multiple<W> {
    let sum = contract::binary(meanings::add::add, |a, b| by_bits(meanings::add::add, sums::add, a, zeros(b)), a, b);
    a.base().is_zero().select(b, b.base().is_zero().select(a, sum))
}

/// Trailing zeros survive a difference, and taking away zero cannot wrap.
#[inline]
pub fn sub<W: Word>(a: Multiple<W>, b: Multiple<W>) -> Multiple<W> {
    let difference = |a, b| by_bits(meanings::add::sub, sums::sub, a, zeros(b));
    b.base().is_zero().select(a, contract::binary(meanings::add::sub, difference, a, b))
}

/// Trailing zeros add up.
#[inline]
pub fn mul<W: Word>(a: Multiple<W>, b: Multiple<W>) -> Multiple<W> {
    by_bits(meanings::mul::mul, mul_fast, a, zeros(b))
}

/// The least amount adds that many trailing zeros, and a shift by zero cannot wrap.
#[inline]
pub fn shl<W: Word>(a: Multiple<W>, amount: KnownBits<W>) -> Multiple<W> {
    amount.max().is_zero().select(a, by_bits(meanings::shift::shl, shift::shl, a, amount))
}

/// A negative remainder is a wrapped difference.
#[inline]
pub fn srem<W: Word>(a: Multiple<W>, b: Multiple<W>) -> Multiple<W> {
    by_bits(meanings::div::srem, srem_fast, a, zeros(b))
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

#[inline]
fn by_bits<W: Word>(
    meaning: impl Fn(W, W) -> Outcome<W>,
    rule: impl Fn(KnownBits<W>, KnownBits<W>) -> KnownBits<W>,
    a: Multiple<W>,
    b: KnownBits<W>,
) -> Multiple<W> {
    power_of_two(contract::binary(meaning, rule, zeros(a), b))
}

/// A multiple has its base's trailing zeros.
#[inline]
fn zeros<W: Word>(a: Multiple<W>) -> KnownBits<W> {
    contract::unary(Outcome::of, |a: Multiple<W>| KnownBits::from_value(a.base().zero(), a.base().fill_up()), a)
}

/// The lowest bit that can be set divides every member.
#[inline]
fn power_of_two<W: Word>(a: KnownBits<W>) -> Multiple<W> {
    contract::unary(Outcome::of, |a: KnownBits<W>| Multiple::of(a.max().lowest_one()), a)
}
