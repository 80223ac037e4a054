//! The usual questions about a value. The answer is one known bit: `1` for always, `0` for never.

use soundbits_domain::{KnownBits, Product, Word, contract};

use super::bitwise::and;
use super::reduce::{from_bits, reduce};
use crate::meaning::query;

/// Reducing brings what any part knows of the sign to the known bits.
pub fn is_negative<W: Word>(a: Product<W>) -> KnownBits<W> {
    sign(reduce(a).bits())
}

#[contract(query::is_negative)]
fn sign<W: Word>(bits: KnownBits<W>) -> KnownBits<W> {
    bits.rearrange(|word| W::from_bool(word.is_negative()))
}

/// Never if a part rules out zero, and always if no bit can be set.
#[contract(query::is_zero, hint = Wiring)]
pub fn is_zero<W: Word>(a: Product<W>) -> KnownBits<W> {
    is_zero_by_parts(reduce(a))
}

#[contract(query::is_zero)]
fn is_zero_by_parts<W: Word>(a: Product<W>) -> KnownBits<W> {
    KnownBits::from_masks(W::from_bool(a.non_zero().holds()), W::from_bool(a.bits().max().is_zero()))
}

/// Whether `x & y` is zero.
#[contract(query::no_common_bits, hint = Wiring)]
pub fn no_common_bits<W: Word>(a: Product<W>, b: Product<W>) -> KnownBits<W> {
    is_zero(and(a, b))
}

/// Like [`no_common_bits`], for a mask that is given bit by bit.
pub fn masked_zero<W: Word>(a: Product<W>, mask: KnownBits<W>) -> KnownBits<W> {
    no_common_bits(a, from_bits(mask))
}
