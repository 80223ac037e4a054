//! Operations that stop at the end of the range instead of wrapping.
//!
//! Each result is either that of the operation with a no-wrap flag, or an end that can be passed.

use soundbits_domain::{KnownBits, Word, contract};

use super::add::{add_nsw, add_nuw, wraps_above, wraps_below};
use super::alternatives::or_value;
use super::amount::last_amount;
use super::shift::{shl_nsw, shl_nuw};
use crate::meaning::{add, saturate as meaning, shift};

/// If any sum overflows, the greatest does.
#[inline]
#[contract(meaning::uadd_sat)]
pub fn uadd_sat<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let in_range = add_nuw(a, b);
    or_value(in_range, add::add_wraps_unsigned(a.max(), b.max()), a.max().all_ones())
}

/// If any sum is too small the least is, and if any is too large the greatest is.
#[inline]
#[contract(meaning::sadd_sat)]
pub fn sadd_sat<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let sign = a.ones().sign_bit();
    let in_range = add_nsw(a, b);
    let or_lowest = or_value(in_range, wraps_below(a.signed_min(), b.signed_min()), sign);
    or_value(or_lowest, wraps_above(a.signed_max(), b.signed_max()), !sign)
}

/// `x - y` is `!(!x + y)`, and the complement swaps the ends of the range.
#[inline]
pub fn usub_sat<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    !uadd_sat(!a, b)
}

/// `x - y` is `!(!x + y)`, and the complement swaps the ends of the range.
#[inline]
pub fn ssub_sat<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    !sadd_sat(!a, b)
}

/// If any shift overflows, that of the greatest member by the greatest amount does.
#[inline]
pub fn ushl_sat<W: Word>(a: KnownBits<W>, amount: KnownBits<W>) -> KnownBits<W> {
    let farthest = amount.greatest_up_to(last_amount(amount));
    let in_range = shl_nuw(a, amount);
    let may_wrap = shift::in_range(amount.min()) & !shift::keeps_high_ones(a.max(), farthest);
    or_value(in_range, may_wrap, a.max().all_ones())
}

/// If any shift passes an end, that of the member nearest to it by the greatest amount does.
#[inline]
pub fn sshl_sat<W: Word>(a: KnownBits<W>, amount: KnownBits<W>) -> KnownBits<W> {
    let farthest = amount.greatest_up_to(last_amount(amount));
    let or_end_near = |so_far, x| {
        let may_wrap = shift::in_range(amount.min()) & !shift::keeps_sign(x, farthest);
        or_value(so_far, may_wrap, meaning::signed_limit(x))
    };
    let in_range = shl_nsw(a, amount);
    or_end_near(or_end_near(in_range, a.signed_min()), a.signed_max())
}
