//! Sums and differences.

use soundbits_domain::{Product, Word};

use super::parts::parts;
use super::zero;
use crate::{known_bits, meaning, non_zero, range, sign_bits};

/// A sum of two values that are not negative is not zero if one of them is not.
pub fn add<W: Word>(a: Product<W>, b: Product<W>) -> Product<W> {
    parts(meaning::add::add, [a, b], known_bits::add::add)
        .with(range::add::add)
        .with(sign_bits::add::add)
        .with_non_zero(zero::add)
        .finish()
}

/// Like [`add`], with the tighter bounds of the flag.
pub fn add_nsw<W: Word>(a: Product<W>, b: Product<W>) -> Product<W> {
    parts(meaning::add::add_nsw, [a, b], known_bits::add::add_nsw)
        .with(range::add::add_nsw)
        .with(sign_bits::add::add)
        .with_non_zero(zero::add)
        .finish()
}

/// Not zero if either operand is not.
pub fn add_nuw<W: Word>(a: Product<W>, b: Product<W>) -> Product<W> {
    parts(meaning::add::add_nuw, [a, b], known_bits::add::add_nuw)
        .with(range::add::add_nuw)
        .with(non_zero::bitwise::or)
        .finish()
}

/// Not zero if the operands cannot be equal.
pub fn sub<W: Word>(a: Product<W>, b: Product<W>) -> Product<W> {
    parts(meaning::add::sub, [a, b], known_bits::add::sub)
        .with(range::add::sub)
        .with(sign_bits::add::add)
        .with_non_zero(zero::sub)
        .finish()
}

/// Like [`sub`], with the tighter bounds of the flag.
pub fn sub_nsw<W: Word>(a: Product<W>, b: Product<W>) -> Product<W> {
    parts(meaning::add::sub_nsw, [a, b], known_bits::add::sub_nsw)
        .with(range::add::sub_nsw)
        .with(sign_bits::add::add)
        .with_non_zero(zero::sub)
        .finish()
}

/// Like [`sub`], with the tighter bounds of the flag.
pub fn sub_nuw<W: Word>(a: Product<W>, b: Product<W>) -> Product<W> {
    parts(meaning::add::sub_nuw, [a, b], known_bits::add::sub_nuw)
        .with(range::add::sub_nuw)
        .with_non_zero(zero::sub)
        .finish()
}
