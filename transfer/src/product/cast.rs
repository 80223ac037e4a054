//! Changes of width.

use soundbits_domain::{Product, Word};

use super::parts::parts_at;
use crate::{known_bits, meaning, non_zero, power_of_two, range, sign_bits};

/// The unsigned value stays the same.
pub fn zext<W: Word>(a: Product<W>, width: u32) -> Product<W> {
    parts_at(width, meaning::cast::zext, [a], known_bits::cast::zext)
        .with(range::cast::zext)
        .with(non_zero::cast::lossless)
        .with(power_of_two::cast::zext)
        .finish()
}

/// The signed value stays the same.
pub fn sext<W: Word>(a: Product<W>, width: u32) -> Product<W> {
    parts_at(width, meaning::cast::sext, [a], known_bits::cast::sext)
        .with(range::cast::sext)
        .with(sign_bits::cast::sext)
        .with(non_zero::cast::lossless)
        .finish()
}

/// The low bits stay.
pub fn trunc<W: Word>(a: Product<W>, width: u32) -> Product<W> {
    parts_at(width, meaning::cast::trunc, [a], known_bits::cast::trunc)
        .with(range::cast::trunc)
        .with(sign_bits::cast::trunc)
        .with(power_of_two::cast::trunc)
        .finish()
}
