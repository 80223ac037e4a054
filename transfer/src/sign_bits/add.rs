//! Sums, differences and negations.

use soundbits_domain::{SignBits, Word};

use super::bitwise::bitwise;

/// A carry or a borrow takes one sign bit at most. `nsw` gains nothing: no sum overflows until none is left.
#[inline]
pub fn add<W: Word>(a: SignBits<W>, b: SignBits<W>) -> SignBits<W> {
    neg(bitwise(a, b))
}

/// The least member has no opposite in the element: `1100` negates to `0100`, which has one sign bit fewer.
#[inline]
pub fn neg<W: Word>(a: SignBits<W>) -> SignBits<W> {
    SignBits::from_payload(a.payload() << 1 | a.payload().one())
}
