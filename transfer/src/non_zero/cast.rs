//! Changes of width.

use soundbits_domain::{NonZero, Word};

/// A set bit stays set.
#[inline]
pub fn zext<W: Word>(a: NonZero<W>, width: u32) -> NonZero<W> {
    NonZero::new(width, a.holds())
}
