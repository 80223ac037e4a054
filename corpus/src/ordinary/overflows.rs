//! Whether a product overflows.

use soundbits_domain::{Abstract, Boolean, KnownBits, Word};

use super::known::{any_magnitude_max, sign_bits, truth};
use super::words::{product_fits, width_of};

pub fn umul_overflow_extremes<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    truth(!product_fits(a.min(), b.min()), product_fits(a.max(), b.max()))
}

pub fn umul_overflow_leading_zeros<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let width = width_of(a.max());
    let (most, fewest) =
        (a.min().leading_zeros() + b.min().leading_zeros(), a.max().leading_zeros() + b.max().leading_zeros());
    truth(most.ult(width - width.one()), width.ule(fewest))
}

/// At most one factor may have a top half, so there is one cross term.
pub fn umul_overflow_by_halves<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let half = a.width().div_ceil(2);
    let [(x_top, x_low), (y_top, y_low)] = [a.max(), b.max()].map(|x| (x >> half, x & !(x.all_ones() << half)));
    let (cross, low) = (x_top * y_low + y_top * x_low, x_low * y_low);
    let terms_fit =
        (x_top.is_zero() | y_top.is_zero()) & (cross >> (a.width() - half)).is_zero() & product_fits(x_low, y_low);
    truth(W::Bool::constant(false), terms_fit & low.ule((cross << half) + low))
}

/// With one sign bit fewer, only two negative factors can overflow, by making exactly 2^(N - 1).
pub fn smul_overflow_sign_bits<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let (spare, needed) = (sign_bits(a) + sign_bits(b), width_of(a.ones()) + a.ones().one());
    let never = needed.ult(spare) | spare.equals(needed) & (a.is_non_negative() | b.is_non_negative());
    truth(W::Bool::constant(false), never)
}

pub fn smul_overflow_by_division<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let (x, y) = (any_magnitude_max(a), any_magnitude_max(b));
    truth(W::Bool::constant(false), y.is_zero() | x.ule((!x.sign_bit()).udiv(y)))
}
