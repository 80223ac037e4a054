//! Operations that stop at the end of the range instead of wrapping.

use soundbits_domain::{Boolean, Outcome, Word};

use super::add::{add_wraps_signed, add_wraps_unsigned, sub_wraps_signed, sub_wraps_unsigned};
use super::shift::{in_range, keeps_high_ones, keeps_sign};

/// The end of the signed range on the side of zero where `x` lies.
#[inline]
pub fn signed_limit<W: Word>(x: W) -> W {
    x.is_negative().select(x.sign_bit(), !x.sign_bit())
}

/// `x + y`, or the unsigned maximum.
pub fn uadd_sat<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(add_wraps_unsigned(x, y).select(x.all_ones(), x + y))
}

/// `x + y`, or the nearest signed word.
#[inline]
pub fn sadd_sat<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(add_wraps_signed(x, y).select(signed_limit(x), x + y))
}

/// `x - y`, or zero.
pub fn usub_sat<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(sub_wraps_unsigned(x, y).select(x.zero(), x - y))
}

/// `x - y`, or the nearest signed word.
pub fn ssub_sat<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(sub_wraps_signed(x, y).select(signed_limit(x), x - y))
}

/// `x << amount`, or the unsigned maximum.
pub fn ushl_sat<W: Word>(x: W, amount: W) -> Outcome<W> {
    Outcome::of(keeps_high_ones(x, amount).select(x << amount, x.all_ones())).only_if(in_range(amount))
}

/// `x << amount`, or the nearest signed word.
pub fn sshl_sat<W: Word>(x: W, amount: W) -> Outcome<W> {
    Outcome::of(keeps_sign(x, amount).select(x << amount, signed_limit(x))).only_if(in_range(amount))
}
