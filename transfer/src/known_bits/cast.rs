//! Changes of width.

use soundbits_domain::{KnownBits, Word};

/// The new bits are zero in the least and the greatest member alike.
#[inline]
pub fn zext<W: Word>(a: KnownBits<W>, width: u32) -> KnownBits<W> {
    KnownBits::from_masks(!a.max().zext(width), a.min().zext(width))
}

/// The new bits are copies of the sign, so they are known when it is.
#[inline]
pub fn sext<W: Word>(a: KnownBits<W>, width: u32) -> KnownBits<W> {
    a.rearrange(|bits| bits.sext(width))
}

/// The low bits stay as they are.
#[inline]
pub fn trunc<W: Word>(a: KnownBits<W>, width: u32) -> KnownBits<W> {
    a.rearrange(|bits| bits.trunc(width))
}
