//! Operations on each bit alone.

use soundbits_domain::{Outcome, Word};

/// `x & y`.
pub fn and<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(x & y)
}

/// `x | y`.
pub fn or<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(x | y)
}

/// `x ^ y`.
pub fn xor<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(x ^ y)
}

/// Whether no bit is set in both.
#[inline]
pub fn are_disjoint<W: Word>(x: W, y: W) -> W::Bool {
    (x & y).is_zero()
}

/// `x | y`, for operands with no set bit in common.
pub fn or_disjoint<W: Word>(x: W, y: W) -> Outcome<W> {
    or(x, y).only_if(are_disjoint(x, y))
}

/// `x & -x`: the lowest set bit alone, or zero.
pub fn lowest_one<W: Word>(x: W) -> Outcome<W> {
    Outcome::of(x.lowest_one())
}
