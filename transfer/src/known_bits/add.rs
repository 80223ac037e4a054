//! Sums and differences.
//!
//! `x - y` is `!(!x + y)`, and each overflows just when the other does, in either sense. So every
//! rule for a difference is its rule for a sum, between complements.

use soundbits_domain::{Abstract, Bounds, KnownBits, Word, contract};

use super::bitwise::or_disjoint;
use super::choice::select;
use crate::meaning::add::{self as meaning, add_wraps_signed, add_wraps_unsigned};
use crate::meaning::saturate::sadd_sat;

/// Carries only grow with the operands, so one that is alike in the least and the greatest sum is
/// fixed. A sum bit is known where that carry and both operand bits are.
#[inline]
#[contract(meaning::add)]
pub fn add<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let (least, greatest) = (a.min() + b.min(), a.max() + b.max());
    KnownBits::from_value(least, a.unknown() | b.unknown() | (least ^ greatest))
}

/// The sum is `x - !y` with a carry, and `x + y` without.
#[inline]
pub fn add_carry<W: Word>(a: KnownBits<W>, b: KnownBits<W>, carry: KnownBits<W>) -> KnownBits<W> {
    select(carry, sub(a, !b), add(a, b))
}

/// A sum that does not wrap is at least the least sum, so it keeps that one's leading ones.
#[inline]
#[contract(meaning::add_nuw)]
pub fn add_nuw<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let least = a.min() + b.min();
    let sum = add(a, b);
    sum.with_ones(!(!least).fill_down()).only_if(!add_wraps_unsigned(a.min(), b.min()))
}

/// A sum that does not wrap lies between the least and the greatest sum, each held to the range.
#[inline]
#[contract(meaning::add_nsw)]
pub fn add_nsw<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let (least, greatest) = (sadd_sat(a.signed_min(), b.signed_min()), sadd_sat(a.signed_max(), b.signed_max()));
    let between = KnownBits::from_bounds(Bounds::new(least.value, greatest.value));
    add(a, b).meet(between).only_if(!always_wraps_signed(a, b))
}

/// Both flags hold just when nothing carries into the sign and at most one sign is set. So the
/// bits below add up as they do, without wrapping, under one sign that is set: `1??? + ?100` is `11??`.
#[inline]
#[contract(meaning::add_nsw_nuw)]
pub fn add_nsw_nuw<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let sign = a.ones().sign_bit();
    let negative =
        |a: KnownBits<W>| a.rearrange(|bits| bits & !sign).with_ones(sign).with_witness(a.witness().map(|x| x | sign));
    let low = add_nuw(negative(a), negative(b).flip_sign());
    let signs = or_disjoint(a.rearrange(|bits| bits & sign), b.rearrange(|bits| bits & sign));
    low.rearrange(|bits| bits & !sign).meet(signs).only_if(!low.is_empty())
}

/// The complement of a sum.
#[inline]
#[contract(meaning::sub)]
pub fn sub<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    !add(!a, b)
}

/// `x - y - borrow` is `x + !y`, with a carry unless there is a borrow.
#[inline]
pub fn sub_borrow<W: Word>(a: KnownBits<W>, b: KnownBits<W>, borrow: KnownBits<W>) -> KnownBits<W> {
    add_carry(a, !b, !borrow)
}

/// The complement of a sum with the same flag.
#[inline]
#[contract(meaning::sub_nuw)]
pub fn sub_nuw<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    !add_nuw(!a, b)
}

/// The complement of a sum with the same flag.
#[inline]
#[contract(meaning::sub_nsw)]
pub fn sub_nsw<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    !add_nsw(!a, b)
}

/// The complement of a sum with the same flags.
#[inline]
pub fn sub_nsw_nuw<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    !add_nsw_nuw(!a, b)
}

/// Whether `x + y` is above the signed range.
#[inline]
pub(super) fn wraps_above<W: Word>(x: W, y: W) -> W::Bool {
    add_wraps_signed(x, y) & !x.is_negative()
}

/// Whether `x + y` is below the signed range.
#[inline]
pub(super) fn wraps_below<W: Word>(x: W, y: W) -> W::Bool {
    add_wraps_signed(x, y) & x.is_negative()
}

/// Whether even the least sum is too large, or even the greatest too small.
#[inline]
pub(super) fn always_wraps_signed<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> W::Bool {
    wraps_above(a.signed_min(), b.signed_min()) | wraps_below(a.signed_max(), b.signed_max())
}
