//! Conversions from integers, which have only one zero.

use soundbits_domain::{Boolean, Classes, FloatSign, KnownBits, Word};

/// Zero gives positive zero, and all else a positive number.
#[inline]
pub fn uitofp<W: Word>(a: KnownBits<W>, width: u32) -> FloatSign<W> {
    let never = W::Bool::constant(false);
    let (positive_zero, positive) = (a.min().is_zero(), !a.max().is_zero());
    FloatSign::new(width, Classes { negative: never, negative_zero: never, positive_zero, positive })
}

/// Zero gives positive zero, and all else keeps its sign.
#[inline]
pub fn sitofp<W: Word>(a: KnownBits<W>, width: u32) -> FloatSign<W> {
    let (negative, positive) = (!a.is_non_negative(), a.min().zero().slt(a.signed_max()));
    FloatSign::new(width, Classes { negative, positive, ..uitofp(a, width).classes() })
}
