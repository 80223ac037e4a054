//! Replaces an operation by one of its operands.

use soundbits_domain::{Exact, KnownBits, Simplification, Word};

use super::carries::flips;
use super::div::passes_through;
use super::shift::greatest;
use super::spares;
use crate::known_bits::magnitude::magnitude;

/// No demanded one of `x` can meet a zero.
pub fn and_to_lhs<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Simplification<W> {
    spares(demand, a.max() & !b.ones())
}

/// [`and_to_lhs`], the other way round.
pub fn and_to_rhs<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Simplification<W> {
    and_to_lhs(demand, b, a)
}

/// No demanded zero of `x` can meet a one.
pub fn or_to_lhs<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Simplification<W> {
    and_to_lhs(demand, !a, !b)
}

/// [`or_to_lhs`], the other way round.
pub fn or_to_rhs<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Simplification<W> {
    or_to_lhs(demand, b, a)
}

/// The demanded bits of `y` are zeros.
pub fn xor_to_lhs<W: Word>(demand: Exact<W>, _: KnownBits<W>, b: KnownBits<W>) -> Simplification<W> {
    spares(demand, b.max())
}

/// [`xor_to_lhs`], the other way round.
pub fn xor_to_rhs<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Simplification<W> {
    xor_to_lhs(demand, b, a)
}

/// Each demanded bit of `y` equals the carry into it.
pub fn add_to_lhs<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Simplification<W> {
    spares(demand, flips(a, b).max())
}

/// [`add_to_lhs`], the other way round.
pub fn add_to_rhs<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Simplification<W> {
    add_to_lhs(demand, b, a)
}

/// `x - y` is `!(!x + y)`.
pub fn sub_to_lhs<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Simplification<W> {
    add_to_lhs(demand, !a, b)
}

/// `x - y` is `!(y + !x)`, so it agrees with `y` where that sum flips it: `0 - y` ends as `y` does.
pub fn sub_to_rhs<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Simplification<W> {
    spares(demand, !flips(b, !a).ones())
}

/// The amount is zero, or the demand lies within the run of bits that are known to equal the sign.
pub fn ashr_to_lhs<W: Word>(demand: Exact<W>, a: KnownBits<W>, amount: KnownBits<W>) -> Simplification<W> {
    let below_run = a.max().fill_down() & (!a).max().fill_down() & !a.max().sign_bit();
    Simplification::when(greatest(amount).is_zero() | spares(demand, below_run).applies())
}

/// The demand lies below the divisor's lowest one, or the dividend is less than the divisor.
pub fn urem_to_lhs<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Simplification<W> {
    Simplification::when(passes_through(demand.word(), b) | a.max().ult(b.min()))
}

/// Like [`urem_to_lhs`], by magnitude.
pub fn srem_to_lhs<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Simplification<W> {
    Simplification::when(passes_through(demand.word(), b) | magnitude(a).max().ult(magnitude(b).min()))
}
