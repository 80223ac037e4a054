//! The usual questions about a value. The answer is one known bit: `1` for always, `0` for never.

use soundbits_domain::{KnownBits, Outcome, Product, Word, contract};

use super::bitwise::and;
use super::reduce::reduced;
use crate::meaning::{self, query};

/// Reducing brings what any part knows of the sign to the known bits.
pub fn is_negative<W: Word>(a: Product<W>) -> KnownBits<W> {
    let sign = |bits: KnownBits<W>| bits.rearrange(|word| W::from_bool(word.is_negative()));
    contract::unary(query::is_negative, sign, reduced(a).bits())
}

/// Never if a part rules out zero, and always if no bit can be set.
pub fn is_zero<W: Word>(a: Product<W>) -> KnownBits<W> {
    let answer = |a: Product<W>| {
        KnownBits::from_masks(W::from_bool(a.non_zero().holds()), W::from_bool(a.bits().max().is_zero()))
    };
    contract::unary(query::is_zero, answer, reduced(a))
}

/// Whether `x & y` is zero.
pub fn no_common_bits<W: Word>(a: Product<W>, b: Product<W>) -> KnownBits<W> {
    contract::unary(query::is_zero, is_zero, contract::binary(meaning::bitwise::and, and, a, b))
}

/// Like [`no_common_bits`], for a mask that is given bit by bit.
pub fn masked_zero<W: Word>(a: Product<W>, mask: KnownBits<W>) -> KnownBits<W> {
    contract::binary(query::no_common_bits, no_common_bits, a, contract::unary(Outcome::of, Product::from_part, mask))
}
