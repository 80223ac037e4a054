//! Shifts by an amount whose bits are partly known.

use soundbits_domain::{Abstract, Boolean, KnownBits, PowerOfTwo, Word};

use crate::control::may_move;
use crate::known_bits::amount::last_amount;

/// Like [`lossless`], but any move may push out the set bit.
#[inline]
pub fn logical<W: Word>(a: PowerOfTwo<W>, amount: KnownBits<W>) -> PowerOfTwo<W> {
    PowerOfTwo::new(a.width(), lossless(a, amount).at_most_one_bit(), a.is_strict() & !may_move(amount))
}

/// A single bit stays single, and the greatest amount leaves one bit of any word.
#[inline]
pub fn lossless<W: Word>(a: PowerOfTwo<W>, amount: KnownBits<W>) -> PowerOfTwo<W> {
    PowerOfTwo::new(a.width(), a.at_most_one_bit() | last_amount(amount).ule(amount.min()), a.is_strict())
}

/// With both flags a word that moves stays clear of the sign, so one place less leaves one bit too.
#[inline]
pub fn shl_nsw_nuw<W: Word>(a: PowerOfTwo<W>, amount: KnownBits<W>) -> PowerOfTwo<W> {
    let one = amount.min().one();
    let leaves_one_bit = if a.width() > 2 { last_amount(amount) - one } else { one }.ule(amount.min());
    PowerOfTwo::new(a.width(), a.at_most_one_bit() | leaves_one_bit, a.is_strict())
}

/// The top bit is a power of two, and any move copies it.
#[inline]
pub fn ashr<W: Word>(a: PowerOfTwo<W>, amount: KnownBits<W>) -> PowerOfTwo<W> {
    may_move(amount).select(PowerOfTwo::any(a.width()), a)
}
