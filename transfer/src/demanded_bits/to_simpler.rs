//! Replaces an operation by one that is cheaper, or easier to analyse.

use soundbits_domain::{Abstract, Exact, KnownBits, Simplification, Word};

use super::carries::carries;
use super::shift::demands_fill;
use super::spares;
use crate::meaning::cast::fits_unsigned;

/// They differ only where both bits are set.
pub fn xor_to_or<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Simplification<W> {
    spares(demand, a.max() & b.max())
}

/// The demanded bits of `y` are ones.
pub fn xor_to_not<W: Word>(demand: Exact<W>, _: KnownBits<W>, b: KnownBits<W>) -> Simplification<W> {
    spares(demand, !b.ones())
}

/// Not even the greatest sum carries into a demanded bit.
pub fn add_to_xor<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Simplification<W> {
    spares(demand, carries(a, b).max())
}

/// They differ only in the bits that they fill, and only for a negative word.
pub fn ashr_to_lshr<W: Word>(demand: Exact<W>, a: KnownBits<W>, amount: KnownBits<W>) -> Simplification<W> {
    Simplification::when(a.is_non_negative() | !demands_fill(demand, amount))
}

/// They differ only in the new bits, and only for a negative word.
pub fn sext_to_zext<W: Word>(demand: Exact<W>, a: KnownBits<W>) -> Simplification<W> {
    Simplification::when(a.is_non_negative() | fits_unsigned(demand.word(), a.width()))
}
