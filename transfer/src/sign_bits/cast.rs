//! Changes of width.

use soundbits_domain::{Abstract, SignBits, Word};

/// Every element holds -1, so only the new zeros are sure to agree.
#[inline]
pub fn zext<W: Word>(a: SignBits<W>, width: u32) -> SignBits<W> {
    SignBits::from_payload(W::new(a.width(), 0).all_ones().zext(width))
}

/// The new bits all copy the sign.
#[inline]
pub fn sext<W: Word>(a: SignBits<W>, width: u32) -> SignBits<W> {
    SignBits::from_payload(a.payload().zext(width))
}

/// The bits that go are sign bits, for as long as there are any.
#[inline]
pub fn trunc<W: Word>(a: SignBits<W>, width: u32) -> SignBits<W> {
    SignBits::from_payload(a.payload().trunc(width))
}
