//! Half of a sum that does not wrap.

use soundbits_domain::{Abstract, KnownBits, Word, contract};

use super::add::{add, sub};
use super::compare::ugt;
use crate::meaning::average as meaning;

/// The wrapped sum gives every bit but the top one, which is the carry out.
#[inline]
#[contract(meaning::avgflooru)]
pub fn avgflooru<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    halve(ugt(b, !a), add(a, b))
}

/// Flipping the signs moves both operands by half the range, and so their average too.
#[inline]
pub fn avgfloors<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    avgflooru(a.flip_sign(), b.flip_sign()).flip_sign()
}

/// Likewise for `x + y + 1`, which is `x - !y`.
#[inline]
#[contract(meaning::avgceilu)]
pub fn avgceilu<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    halve(!ugt(!a, b), sub(a, !b))
}

/// Flipping the signs moves both operands by half the range, and so their average too.
#[inline]
pub fn avgceils<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    avgceilu(a.flip_sign(), b.flip_sign()).flip_sign()
}

/// Shifts the one-bit `top` into `wrapped` from above.
#[inline]
fn halve<W: Word>(top: KnownBits<W>, wrapped: KnownBits<W>) -> KnownBits<W> {
    let shift_in = |top: W, bits: W| top.zext(wrapped.width()) << (wrapped.width() - 1) | bits >> 1;
    KnownBits::from_masks(shift_in(top.zeros(), wrapped.zeros()), shift_in(top.ones(), wrapped.ones()))
}
