//! What the known bits of a condition or a shift amount tell the rules of other domains.

use soundbits_domain::{Boolean, Choose, KnownBits, Word};

use crate::meaning::shift::in_range;

/// The arm that `condition` picks, or the `join` of both if it is unknown.
#[inline]
pub(crate) fn selected<W: Word, T: Choose<W::Bool>>(
    condition: KnownBits<W>,
    then: T,
    otherwise: T,
    join: impl Fn(T, T) -> T,
) -> T {
    let not_then = || condition.zeros().bit(0).branch(|| otherwise, || join(then, otherwise));
    condition.ones().bit(0).branch(|| then, not_then)
}

/// The least member but zero, or zero if there is no other.
#[inline]
pub(crate) fn least_move<W: Word>(amount: KnownBits<W>) -> W {
    amount.min().is_zero().select(amount.max().lowest_one(), amount.min())
}

/// Whether some amount is in range and is not zero.
#[inline]
pub(crate) fn may_move<W: Word>(amount: KnownBits<W>) -> W::Bool {
    !amount.max().is_zero() & in_range(least_move(amount))
}
