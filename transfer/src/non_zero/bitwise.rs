//! Operations that gather or reorder set bits.

use soundbits_domain::{KnownBits, NonZero, Word};

/// The result is zero only if both operands are.
#[inline]
pub fn or<W: Word>(a: NonZero<W>, b: NonZero<W>) -> NonZero<W> {
    a.meet(b)
}

/// The result is zero only if the operand is.
#[inline]
pub fn same<W: Word>(a: NonZero<W>) -> NonZero<W> {
    a
}

/// A rotation loses no bit.
#[inline]
pub fn rotate<W: Word>(a: NonZero<W>, _amount: KnownBits<W>) -> NonZero<W> {
    a
}
