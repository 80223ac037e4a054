//! Changes of width.

use soundbits_domain::{NonZero, Word};

/// A cast that keeps the signed or the unsigned value makes no zero.
#[inline]
pub fn lossless<W: Word>(a: NonZero<W>, width: u32) -> NonZero<W> {
    NonZero::new(width, a.holds())
}

/// The only set bit may be one that goes.
#[inline]
pub fn trunc<W: Word>(_a: NonZero<W>, width: u32) -> NonZero<W> {
    NonZero::any(width)
}
