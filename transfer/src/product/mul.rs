//! Products.

use soundbits_domain::{Product, Word};

use super::parts::parts;
use super::zero;
use crate::{known_bits, meaning, non_zero, power_of_two, range, sign_bits};

/// An odd factor times one that is not zero is not zero.
pub fn mul<W: Word>(a: Product<W>, b: Product<W>) -> Product<W> {
    parts(meaning::mul::mul, [a, b], known_bits::mul::mul_fast)
        .with(range::mul::mul)
        .with(sign_bits::mul::mul)
        .with_non_zero(zero::mul)
        .with(power_of_two::mul::mul)
        .finish()
}

/// Zero only if a factor is.
pub fn mul_nsw<W: Word>(a: Product<W>, b: Product<W>) -> Product<W> {
    parts(meaning::mul::mul_nsw, [a, b], known_bits::mul_flags::mul_nsw_fast)
        .with(range::mul::mul_nsw)
        .with(sign_bits::mul::mul)
        .with(non_zero::arithmetic::mul_no_wrap)
        .with(power_of_two::mul::mul_nsw)
        .finish()
}

/// Zero only if a factor is.
pub fn mul_nuw<W: Word>(a: Product<W>, b: Product<W>) -> Product<W> {
    parts(meaning::mul::mul_nuw, [a, b], known_bits::mul_flags::mul_nuw_fast)
        .with(range::mul::mul_nuw)
        .with(non_zero::arithmetic::mul_no_wrap)
        .with(power_of_two::mul::mul_nuw)
        .finish()
}
