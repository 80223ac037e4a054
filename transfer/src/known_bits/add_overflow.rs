//! The bit that says whether a sum or a difference overflowed.

use soundbits_domain::{KnownBits, Word, contract};

use super::add::{always_wraps_signed, wraps_above, wraps_below};
use super::alternatives::answer;
use super::compare::ult;
use crate::meaning::add_overflow as meaning;

/// `x + y` overflows when `y` exceeds the room above `x`, which is `!x`.
#[inline]
pub fn uadd_overflow<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    usub_overflow(!a, b)
}

/// Sums grow with their operands, so if any leaves the range, the least or the greatest does.
#[inline]
#[contract(meaning::sadd_overflow)]
pub fn sadd_overflow<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let may_wrap = wraps_below(a.signed_min(), b.signed_min()) | wraps_above(a.signed_max(), b.signed_max());
    answer(may_wrap, !always_wraps_signed(a, b))
}

/// `x - y` overflows when `x < y`.
#[inline]
pub fn usub_overflow<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    ult(a, b)
}

/// `x - y` overflows when `!x + y` does.
#[inline]
pub fn ssub_overflow<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    sadd_overflow(!a, b)
}
