//! Sums and differences.

use soundbits_domain::{Boolean, Outcome, Word};

/// Whether `x + y` is too large for an unsigned word: `!x` is the room above `x`.
#[inline]
pub fn add_wraps_unsigned<W: Word>(x: W, y: W) -> W::Bool {
    (!x).ult(y)
}

/// Whether `x + y` is out of the signed range: its sign is that of neither operand.
#[inline]
pub fn add_wraps_signed<W: Word>(x: W, y: W) -> W::Bool {
    let sum = x + y;
    ((sum ^ x) & (sum ^ y)).is_negative()
}

/// Whether `x - y` is below zero.
#[inline]
pub fn sub_wraps_unsigned<W: Word>(x: W, y: W) -> W::Bool {
    x.ult(y)
}

/// Whether `x - y` is out of the signed range: the sign of `x` is neither its nor that of `y`.
#[inline]
pub fn sub_wraps_signed<W: Word>(x: W, y: W) -> W::Bool {
    ((x ^ (x - y)) & (x ^ y)).is_negative()
}

/// `x + y`, wrapping.
pub fn add<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(x + y)
}

/// `x + y`, without unsigned overflow.
pub fn add_nuw<W: Word>(x: W, y: W) -> Outcome<W> {
    add(x, y).only_if(!add_wraps_unsigned(x, y))
}

/// `x + y`, without signed overflow.
pub fn add_nsw<W: Word>(x: W, y: W) -> Outcome<W> {
    add(x, y).only_if(!add_wraps_signed(x, y))
}

/// `x + y`, without overflow of either kind.
pub fn add_nsw_nuw<W: Word>(x: W, y: W) -> Outcome<W> {
    add_nsw(x, y).only_if(!add_wraps_unsigned(x, y))
}

/// `x + y + carry`, wrapping, for a one-bit `carry`. As `!y` is `-y - 1`, each case is one addition.
pub fn add_carry<W: Word>(x: W, y: W, carry: W) -> Outcome<W> {
    Outcome::of(carry.bit(0).select(x - !y, x + y))
}

/// `x - y`, wrapping.
pub fn sub<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(x - y)
}

/// `x - y`, without unsigned overflow.
pub fn sub_nuw<W: Word>(x: W, y: W) -> Outcome<W> {
    sub(x, y).only_if(!sub_wraps_unsigned(x, y))
}

/// `x - y`, without signed overflow.
pub fn sub_nsw<W: Word>(x: W, y: W) -> Outcome<W> {
    sub(x, y).only_if(!sub_wraps_signed(x, y))
}

/// `x - y`, without overflow of either kind.
pub fn sub_nsw_nuw<W: Word>(x: W, y: W) -> Outcome<W> {
    sub_nsw(x, y).only_if(!sub_wraps_unsigned(x, y))
}

/// `x - y - borrow`, wrapping, for a one-bit `borrow`.
pub fn sub_borrow<W: Word>(x: W, y: W, borrow: W) -> Outcome<W> {
    Outcome::of(borrow.bit(0).select(x + !y, x - y))
}

/// `-x`, wrapping.
pub fn neg<W: Word>(x: W) -> Outcome<W> {
    Outcome::of(-x)
}
