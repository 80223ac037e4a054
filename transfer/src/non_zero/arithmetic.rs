//! Sums, products and quotients. At width 1 the only word but zero is both 1 and -1, so more is known there.

use soundbits_domain::{Abstract, NonZero, Word};

/// Every word has an opposite, which either element may hold.
#[inline]
pub fn add<W: Word>(a: NonZero<W>, _b: NonZero<W>) -> NonZero<W> {
    NonZero::any(a.width())
}

/// 1 and -1 cancel without overflow, except at width 1.
#[inline]
pub fn add_nsw<W: Word>(a: NonZero<W>, b: NonZero<W>) -> NonZero<W> {
    at_width_one(a.meet(b))
}

/// Twice the top bit wraps to zero, except at width 1.
#[inline]
pub fn mul<W: Word>(a: NonZero<W>, b: NonZero<W>) -> NonZero<W> {
    at_width_one(a.join(b))
}

/// A product that does not wrap is zero only if a factor is.
#[inline]
pub fn mul_no_wrap<W: Word>(a: NonZero<W>, b: NonZero<W>) -> NonZero<W> {
    a.join(b)
}

/// The divisor may be the greater in magnitude, except at width 1.
#[inline]
pub fn div<W: Word>(a: NonZero<W>, _b: NonZero<W>) -> NonZero<W> {
    at_width_one(a)
}

/// The dividend is a multiple of an exact quotient.
#[inline]
pub fn div_exact<W: Word>(a: NonZero<W>, _b: NonZero<W>) -> NonZero<W> {
    a
}

/// The result is one of the operands. At width 1 it is -1 if either is.
#[inline]
pub fn smin<W: Word>(a: NonZero<W>, b: NonZero<W>) -> NonZero<W> {
    a.join(b).meet(at_width_one(a.meet(b)))
}

/// `fact` at width 1, and nothing at the others.
#[inline]
fn at_width_one<W: Word>(fact: NonZero<W>) -> NonZero<W> {
    if fact.width() == 1 { fact } else { NonZero::any(fact.width()) }
}
