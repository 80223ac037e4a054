//! Products and quotients.

use soundbits_domain::{Abstract, PowerOfTwo, Word, contract};

use crate::{meaning, non_zero};

/// Exponents add, and the product wraps to zero when their sum reaches the width.
#[inline]
pub fn mul<W: Word>(a: PowerOfTwo<W>, b: PowerOfTwo<W>) -> PowerOfTwo<W> {
    product(a, b, non_zero::arithmetic::mul(a.non_zero(), b.non_zero()).holds())
}

/// Exponents add, and the product does not wrap.
#[inline]
pub fn mul_nuw<W: Word>(a: PowerOfTwo<W>, b: PowerOfTwo<W>) -> PowerOfTwo<W> {
    let non_zero =
        contract::binary(meaning::mul::mul_nuw, non_zero::arithmetic::mul_no_wrap, a.non_zero(), b.non_zero());
    product(a, b, non_zero.holds())
}

/// Like [`mul_nuw`]. The only negative product is the top bit times one.
#[inline]
pub fn mul_nsw<W: Word>(a: PowerOfTwo<W>, b: PowerOfTwo<W>) -> PowerOfTwo<W> {
    let non_zero =
        contract::binary(meaning::mul::mul_nsw, non_zero::arithmetic::mul_no_wrap, a.non_zero(), b.non_zero());
    product(a, b, non_zero.holds())
}

/// Every divisor of a power of two is one, whatever is known of it.
#[inline]
pub fn udiv_exact<W: Word>(a: PowerOfTwo<W>, _b: PowerOfTwo<W>) -> PowerOfTwo<W> {
    a
}

/// A factor with at most one bit shifts the other, or clears it.
#[inline]
fn product<W: Word>(a: PowerOfTwo<W>, b: PowerOfTwo<W>, non_zero: W::Bool) -> PowerOfTwo<W> {
    PowerOfTwo::new(a.width(), a.at_most_one_bit() & b.at_most_one_bit(), non_zero)
}
