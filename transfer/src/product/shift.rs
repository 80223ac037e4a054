//! Shifts. The range reads the range of the amount, and the other parts read its known bits.

use soundbits_domain::{Product, Word};

use super::parts::parts;
use super::zero;
use crate::{known_bits, meaning, non_zero, power_of_two, range, sign_bits};

/// Not zero if the operand is odd.
pub fn shl<W: Word>(a: Product<W>, b: Product<W>) -> Product<W> {
    parts(meaning::shift::shl, [a, b], known_bits::shift::shl)
        .with(range::shift::shl)
        .with_shift(sign_bits::shift::shl)
        .with_non_zero(zero::shl)
        .with_shift(power_of_two::shift::logical)
        .finish()
}

/// No set bit is lost.
pub fn shl_nsw<W: Word>(a: Product<W>, b: Product<W>) -> Product<W> {
    parts(meaning::shift::shl_nsw, [a, b], known_bits::shift::shl_nsw)
        .with(range::shift::shl_nsw)
        .with_shift(sign_bits::shift::shl)
        .with_shift(non_zero::shift::lossless)
        .with_shift(power_of_two::shift::lossless)
        .finish()
}

/// No set bit is lost.
pub fn shl_nuw<W: Word>(a: Product<W>, b: Product<W>) -> Product<W> {
    parts(meaning::shift::shl_nuw, [a, b], known_bits::shift::shl_nuw)
        .with(range::shift::shl_nuw)
        .with_shift(non_zero::shift::lossless)
        .with_shift(power_of_two::shift::lossless)
        .finish()
}

/// A power of two stays one, or becomes zero.
pub fn lshr<W: Word>(a: Product<W>, b: Product<W>) -> Product<W> {
    parts(meaning::shift::lshr, [a, b], known_bits::shift::lshr)
        .with(range::shift::lshr)
        .with_shift(sign_bits::shift::lshr)
        .with_shift(non_zero::shift::shift)
        .with_shift(power_of_two::shift::logical)
        .finish()
}

/// Sign bits are only gained.
pub fn ashr<W: Word>(a: Product<W>, b: Product<W>) -> Product<W> {
    parts(meaning::shift::ashr, [a, b], known_bits::shift::ashr)
        .with(range::shift::ashr)
        .with_shift(sign_bits::shift::ashr)
        .with_shift(non_zero::shift::shift)
        .with_shift(power_of_two::shift::ashr)
        .finish()
}
