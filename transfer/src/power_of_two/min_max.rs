//! The minima and maxima that say more than a join.

use soundbits_domain::{Abstract, PowerOfTwo, Word};

use crate::non_zero;

/// The result is one of the operands. At width 2 the only word with two bits is the greatest, so it loses.
#[inline]
pub fn umin<W: Word>(a: PowerOfTwo<W>, b: PowerOfTwo<W>) -> PowerOfTwo<W> {
    let (first, second) = (a.at_most_one_bit(), b.at_most_one_bit());
    let at_most_one_bit = if a.width() == 2 { first | second } else { first & second };
    PowerOfTwo::new(a.width(), at_most_one_bit, a.is_strict() & b.is_strict())
}

/// The result is one of the operands, and is zero only if both are.
#[inline]
pub fn umax<W: Word>(a: PowerOfTwo<W>, b: PowerOfTwo<W>) -> PowerOfTwo<W> {
    PowerOfTwo::new(a.width(), a.at_most_one_bit() & b.at_most_one_bit(), a.is_strict() | b.is_strict())
}

/// The result is one of the operands. At width 1 the power of two is -1, so it wins.
#[inline]
pub fn smin<W: Word>(a: PowerOfTwo<W>, b: PowerOfTwo<W>) -> PowerOfTwo<W> {
    let non_zero = non_zero::arithmetic::smin(a.non_zero(), b.non_zero());
    PowerOfTwo::new(a.width(), a.at_most_one_bit() & b.at_most_one_bit(), non_zero.holds())
}
