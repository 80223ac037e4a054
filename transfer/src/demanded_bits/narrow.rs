//! Runs an operation on the low halves of its operands, and widens the result with zeros.
//!
//! Where the low half of a result depends on the low halves alone, it is enough that the demanded
//! bits of the high half are known to be zeros.

use soundbits_domain::{Abstract, Exact, KnownBits, Simplification, Word};

use super::div::passes_through;
use super::shift::{greatest, lshr};
use crate::known_bits::{add, bitwise, mul, shift};
use crate::meaning::cast::fits_unsigned;

/// Each bit stands alone.
pub fn and_narrow<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Simplification<W> {
    high_half_is_zero(demand, bitwise::and(a, b))
}

/// Each bit stands alone.
pub fn or_narrow<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Simplification<W> {
    high_half_is_zero(demand, bitwise::or(a, b))
}

/// Each bit stands alone.
pub fn xor_narrow<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Simplification<W> {
    high_half_is_zero(demand, bitwise::xor(a, b))
}

/// Carries only move up.
pub fn add_narrow<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Simplification<W> {
    high_half_is_zero(demand, add::add(a, b))
}

/// Borrows only move up.
pub fn sub_narrow<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Simplification<W> {
    high_half_is_zero(demand, add::sub(a, b))
}

/// A factor's bits only move up.
pub fn mul_narrow<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Simplification<W> {
    high_half_is_zero(demand, mul::mul_fast(a, b))
}

/// Bits only move up, and the amount must be in the narrow shift's range.
pub fn shl_narrow<W: Word>(demand: Exact<W>, a: KnownBits<W>, amount: KnownBits<W>) -> Simplification<W> {
    Simplification::when(high_half_is_zero(demand, shift::shl(a, amount)).applies() & is_in_half_range(amount))
}

/// The operand's demanded high bits are zeros, and the amount is in the narrow shift's range.
pub fn lshr_narrow<W: Word>(demand: Exact<W>, a: KnownBits<W>, amount: KnownBits<W>) -> Simplification<W> {
    let [moved, _] = lshr(demand, a, amount).masks();
    Simplification::when(fits_half(moved & a.max()) & is_in_half_range(amount))
}

/// Both operands fit, so the narrow ones are the same numbers.
pub fn udiv_narrow<W: Word>(_: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Simplification<W> {
    Simplification::when(fits_half(a.max() | b.max()))
}

/// Like [`udiv_narrow`], or both remainders copy the demanded bits from the dividend.
pub fn urem_narrow<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Simplification<W> {
    let copies = passes_through(demand.word(), b) & !b.ones().trunc(b.width() / 2).is_zero();
    Simplification::when(copies | udiv_narrow(demand, a, b).applies())
}

fn high_half_is_zero<W: Word>(demand: Exact<W>, result: KnownBits<W>) -> Simplification<W> {
    Simplification::when(fits_half(demand.word() & result.max()))
}

fn fits_half<W: Word>(bits: W) -> W::Bool {
    fits_unsigned(bits, bits.width() / 2)
}

fn is_in_half_range<W: Word>(amount: KnownBits<W>) -> W::Bool {
    greatest(amount).ult(W::new(amount.width(), (amount.width() / 2).into()))
}
