//! Changes of width.

use soundbits_domain::{Outcome, Word};

/// Whether the low `width` bits hold the same unsigned number as `x`.
#[inline]
pub fn fits_unsigned<W: Word>(x: W, width: u32) -> W::Bool {
    x.trunc(width).zext(x.width()).equals(x)
}

/// Whether the low `width` bits hold the same signed number as `x`.
#[inline]
pub fn fits_signed<W: Word>(x: W, width: u32) -> W::Bool {
    sext_inreg(x, width).value.equals(x)
}

/// Widens with zeros.
pub fn zext<W: Word>(x: W, width: u32) -> Outcome<W> {
    Outcome::of(x.zext(width))
}

/// Widens a word that is not negative.
pub fn zext_nneg<W: Word>(x: W, width: u32) -> Outcome<W> {
    zext(x, width).only_if(!x.is_negative())
}

/// Widens with copies of the sign.
pub fn sext<W: Word>(x: W, width: u32) -> Outcome<W> {
    Outcome::of(x.sext(width))
}

/// Widens with arbitrary bits: those that `filler` has in the same places.
pub fn anyext<W: Word>(x: W, filler: W) -> Outcome<W> {
    Outcome::of(filler.extract(x.width(), filler.width() - x.width()).concat(x))
}

/// Replaces all but the low `from_width` bits with copies of the highest of those.
#[inline]
pub fn sext_inreg<W: Word>(x: W, from_width: u32) -> Outcome<W> {
    sext(x.trunc(from_width), x.width())
}

/// Keeps the low bits.
pub fn trunc<W: Word>(x: W, width: u32) -> Outcome<W> {
    Outcome::of(x.trunc(width))
}

/// Narrows without changing the unsigned value.
pub fn trunc_nuw<W: Word>(x: W, width: u32) -> Outcome<W> {
    trunc(x, width).only_if(fits_unsigned(x, width))
}

/// Narrows without changing the signed value.
pub fn trunc_nsw<W: Word>(x: W, width: u32) -> Outcome<W> {
    trunc(x, width).only_if(fits_signed(x, width))
}

/// Narrows without changing either value.
pub fn trunc_nsw_nuw<W: Word>(x: W, width: u32) -> Outcome<W> {
    trunc_nsw(x, width).only_if(fits_unsigned(x, width))
}
