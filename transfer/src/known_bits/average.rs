//! Half of a sum that does not wrap.

use soundbits_domain::{KnownBits, Word, contract};

use super::add::add_carry;
use super::bitwise::and;
use crate::meaning::{add, average as meaning, bitwise};

/// The sum of the operands' halves, with a carry when both are odd.
#[inline]
pub fn avgflooru<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let half = |a: KnownBits<W>| a.rearrange(|bits| bits >> 1).with_zeros(a.ones().sign_bit());
    let odd = |a: KnownBits<W>| a.rearrange(|bits| bits.trunc(1));
    contract::ternary(add::add_carry, add_carry, half(a), half(b), contract::binary(bitwise::and, and, odd(a), odd(b)))
}

/// Flipping the signs moves both operands by half the range, and so their average too.
#[inline]
pub fn avgfloors<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    contract::binary(meaning::avgflooru, avgflooru, a.flip_sign(), b.flip_sign()).flip_sign()
}

/// The complement reverses the order, which turns rounding down into rounding up.
#[inline]
pub fn avgceilu<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    !contract::binary(meaning::avgflooru, avgflooru, !a, !b)
}

/// Flipping the signs moves both operands by half the range, and so their average too.
#[inline]
pub fn avgceils<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    contract::binary(meaning::avgceilu, avgceilu, a.flip_sign(), b.flip_sign()).flip_sign()
}
