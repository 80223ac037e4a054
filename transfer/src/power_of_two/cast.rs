//! Changes of width.

use soundbits_domain::{Boolean, PowerOfTwo, Word};

/// The unsigned value stays the same.
#[inline]
pub fn zext<W: Word>(a: PowerOfTwo<W>, width: u32) -> PowerOfTwo<W> {
    PowerOfTwo::new(width, a.at_most_one_bit(), a.is_strict())
}

/// The set bit may be one that goes.
#[inline]
pub fn trunc<W: Word>(a: PowerOfTwo<W>, width: u32) -> PowerOfTwo<W> {
    PowerOfTwo::new(width, a.at_most_one_bit(), W::Bool::constant(false))
}
