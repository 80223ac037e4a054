//! Operations on each bit alone. Each result has the least and the greatest value that can occur.
//!
//! The bounds are those of the loops in Warren's *Hacker's Delight*, section 4-3, in closed form.

use soundbits_domain::{Abstract, Bounds, Outcome, Range, Word, contract};

use super::add::add_nsw_nuw;
use super::cases::each_pair;
use super::piece::{Piece, by_sign, not};
use crate::meaning::{assume, bitwise as meaning};

/// Between the least and the greatest `x & y`.
pub fn and<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    by_bounds(meaning::and, and_bounds, a, b)
}

/// `x | y` is `!(!x & !y)`.
#[contract(meaning::or)]
pub fn or<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    by_bounds(meaning::or, |a, b| not(and_bounds(not(a), not(b))), a, b)
}

/// With no bit in common, it is also a sum that never carries.
pub fn or_disjoint<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    contract::binary(assume::eq, Range::meet, or(a, b), add_nsw_nuw(a, b))
}

/// The least `x ^ y` is made of the least `x & !y` and the least `!x & y`. It is greatest where
/// `x ^ !y` is least.
pub fn xor<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    by_bounds(meaning::xor, |a, b| Bounds::new(xor_floor(a, b).min(), not(xor_floor(a, not(b))).max()), a, b)
}

#[inline]
#[contract(meaning::xor)]
fn xor_floor<W: Word>(a: Bounds<W>, b: Bounds<W>) -> Bounds<W> {
    let (not_a, not_b) = (not(a.with_witness(None)), not(b.with_witness(None)));
    Bounds::new(least_and(a, not_b) | least_and(not_a, b), a.max().all_ones())
}

#[inline]
fn by_bounds<W: Word>(
    meaning: impl Fn(W, W) -> Outcome<W> + Copy,
    rule: impl Fn(Bounds<W>, Bounds<W>) -> Bounds<W> + Copy,
    a: Range<W>,
    b: Range<W>,
) -> Range<W> {
    let case = |a: Piece<W>, b: Piece<W>| Range::from_bounds(contract::binary(meaning, rule, a.bounds(), b.bounds()));
    let b = by_sign(b);
    each_pair(meaning, case, by_sign(a), |_| b).cover_within_bounds()
}

#[inline]
#[contract(meaning::and)]
fn and_bounds<W: Word>(a: Bounds<W>, b: Bounds<W>) -> Bounds<W> {
    Bounds::new(least_and(a, b), lowered(a, b.max()).umax(lowered(b, a.max())))
}

/// Where both minimums have a zero, setting that bit in one of them costs nothing and clears all
/// its lower bits: `0011..0110` can rise to `0100`. The highest such bit gains most.
#[inline]
fn least_and<W: Word>(a: Bounds<W>, b: Bounds<W>) -> W {
    let free = (a.min() ^ a.max() | b.min() ^ b.max()).fill_down_by_carry();
    a.min() & b.min() & !(!a.min() & !b.min() & free).fill_down_by_carry()
}

/// The greatest `x & mask`. Clearing a bit of the maximum that `mask` lacks sets all its lower bits.
#[inline]
fn lowered<W: Word>(a: Bounds<W>, mask: W) -> W {
    let free = (a.min() ^ a.max()).fill_down_by_carry();
    (a.max() | (a.max() & !mask & free).fill_down_by_carry()) & mask
}
