//! Minima, maxima and magnitudes.

use soundbits_domain::{Product, Word};

use super::parts::parts;
use crate::{known_bits, meaning, non_zero, power_of_two, range, sign_bits};

/// It has every fact that both operands have.
pub fn umin<W: Word>(a: Product<W>, b: Product<W>) -> Product<W> {
    parts(meaning::min_max::umin, [a, b], known_bits::min_max::umin)
        .with(range::min_max::umin)
        .with(sign_bits::choice::either)
        .with(non_zero::choice::either)
        .with(power_of_two::min_max::umin)
        .finish()
}

/// Like [`umin`], and not zero if either operand is not.
pub fn umax<W: Word>(a: Product<W>, b: Product<W>) -> Product<W> {
    parts(meaning::min_max::umax, [a, b], known_bits::min_max::umax)
        .with(range::min_max::umax)
        .with(sign_bits::choice::either)
        .with(non_zero::bitwise::or)
        .with(power_of_two::min_max::umax)
        .finish()
}

/// It has every fact that both operands have.
pub fn smin<W: Word>(a: Product<W>, b: Product<W>) -> Product<W> {
    parts(meaning::min_max::smin, [a, b], known_bits::min_max::smin)
        .with(range::min_max::smin)
        .with(sign_bits::choice::either)
        .with(non_zero::arithmetic::smin)
        .with(power_of_two::min_max::smin)
        .finish()
}

/// It has every fact that both operands have.
pub fn smax<W: Word>(a: Product<W>, b: Product<W>) -> Product<W> {
    parts(meaning::min_max::smax, [a, b], known_bits::min_max::smax)
        .with(range::min_max::smax)
        .with(sign_bits::choice::either)
        .with(non_zero::choice::either)
        .with(power_of_two::choice::either)
        .finish()
}

/// Zero only if the operand is.
pub fn abs<W: Word>(a: Product<W>) -> Product<W> {
    parts(meaning::abs::abs, [a], known_bits::abs::abs)
        .with(range::abs::abs)
        .with(sign_bits::add::neg)
        .with(non_zero::bitwise::same)
        .finish()
}
