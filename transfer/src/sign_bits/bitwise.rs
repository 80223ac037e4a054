//! Operations that treat each place by itself.

use soundbits_domain::{SignBits, Word};

/// Where both operands copy their signs, so does the result.
#[inline]
pub fn bitwise<W: Word>(a: SignBits<W>, b: SignBits<W>) -> SignBits<W> {
    SignBits::from_payload(a.payload() | b.payload())
}
