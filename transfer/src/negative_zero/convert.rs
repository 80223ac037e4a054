//! Conversions from integers, which have only one zero.

use soundbits_domain::{FloatSign, KnownBits, Word};

use crate::float_class::convert;

/// Zero gives positive zero, and all else a positive number.
#[inline]
pub fn uitofp<W: Word>(a: KnownBits<W>, width: u32) -> FloatSign<W> {
    FloatSign::from_kinds(width, convert::uitofp(a, width).kinds())
}

/// Zero gives positive zero, and all else keeps its sign.
#[inline]
pub fn sitofp<W: Word>(a: KnownBits<W>, width: u32) -> FloatSign<W> {
    FloatSign::from_kinds(width, convert::sitofp(a, width).kinds())
}
