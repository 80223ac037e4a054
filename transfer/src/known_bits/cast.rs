//! Changes of width.

use soundbits_domain::{Abstract, KnownBits, Word};

use crate::meaning::cast as meaning;

/// The new bits are zero in the least and the greatest member alike.
#[inline]
pub fn zext<W: Word>(a: KnownBits<W>, width: u32) -> KnownBits<W> {
    KnownBits::from_masks(!a.max().zext(width), a.min().zext(width))
}

/// The flag says that the old sign is clear.
#[inline]
pub fn zext_nneg<W: Word>(a: KnownBits<W>, width: u32) -> KnownBits<W> {
    zext(a.with_zeros(a.ones().sign_bit()), width)
}

/// The new bits are copies of the sign, so they are known when it is.
#[inline]
pub fn sext<W: Word>(a: KnownBits<W>, width: u32) -> KnownBits<W> {
    a.rearrange(|bits| bits.sext(width))
}

/// The old bits stay as they are, and nothing is claimed of the new ones.
#[inline]
pub fn anyext<W: Word>(a: KnownBits<W>, width: u32) -> KnownBits<W> {
    KnownBits::from_masks(a.zeros().zext(width), a.ones().zext(width))
}

/// The low bits stay, and the others are copies of the highest of those.
#[inline]
pub fn sext_inreg<W: Word>(a: KnownBits<W>, from_width: u32) -> KnownBits<W> {
    sext(trunc(a, from_width), a.width())
}

/// The low bits stay as they are.
#[inline]
pub fn trunc<W: Word>(a: KnownBits<W>, width: u32) -> KnownBits<W> {
    a.rearrange(|bits| bits.trunc(width))
}

/// The flag adds nothing, unless a dropped bit is known to break it.
#[inline]
pub fn trunc_nuw<W: Word>(a: KnownBits<W>, width: u32) -> KnownBits<W> {
    trunc(a, width).only_if(meaning::fits_unsigned(a.min(), width))
}

/// Every dropped bit equals the new sign, so what is known of any of them holds for that.
#[inline]
pub fn trunc_nsw<W: Word>(a: KnownBits<W>, width: u32) -> KnownBits<W> {
    let sign_from = |known: W| W::from_bool(!(known >> width).is_zero()).zext(width) << (width - 1);
    trunc(a, width).with_zeros(sign_from(a.zeros())).with_ones(sign_from(a.ones()))
}

/// The dropped bits are zero, and the new sign equals them.
#[inline]
pub fn trunc_nsw_nuw<W: Word>(a: KnownBits<W>, width: u32) -> KnownBits<W> {
    trunc_nuw(a, width).with_zeros(W::new(width, 0).sign_bit())
}
