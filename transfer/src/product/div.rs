//! Quotients and remainders.

use soundbits_domain::{Product, Word};

use super::parts::parts;
use super::zero;
use crate::{known_bits, meaning, range, sign_bits};

/// Not zero if the dividend is at least the divisor.
pub fn udiv<W: Word>(a: Product<W>, b: Product<W>) -> Product<W> {
    parts(meaning::div::udiv, [a, b], known_bits::div::udiv_fast)
        .with(range::div::udiv)
        .with_non_zero(zero::udiv)
        .finish()
}

/// No further from zero than the dividend.
pub fn sdiv<W: Word>(a: Product<W>, b: Product<W>) -> Product<W> {
    parts(meaning::div::sdiv, [a, b], known_bits::div::sdiv_fast)
        .with(range::div::sdiv)
        .with(sign_bits::mul::sdiv)
        .finish()
}

/// Low bits from the known bits, and bounds from the ranges.
pub fn urem<W: Word>(a: Product<W>, b: Product<W>) -> Product<W> {
    parts(meaning::div::urem, [a, b], known_bits::rem::urem_fast).with(range::div::urem).finish()
}

/// Nearer to zero than the divisor, and no further than the dividend.
pub fn srem<W: Word>(a: Product<W>, b: Product<W>) -> Product<W> {
    parts(meaning::div::srem, [a, b], known_bits::rem::srem_fast)
        .with(range::div::srem)
        .with(sign_bits::mul::srem)
        .finish()
}
