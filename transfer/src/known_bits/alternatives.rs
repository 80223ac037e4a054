//! Results that gather a few alternatives.

use soundbits_domain::{Abstract, Boolean, KnownBits, Word};

/// Joins what one rule says of the members that are not negative with what another says of the rest.
#[inline]
pub(super) fn by_sign<W: Word>(
    a: KnownBits<W>,
    non_negative: impl Fn(KnownBits<W>) -> KnownBits<W>,
    negative: impl Fn(KnownBits<W>) -> KnownBits<W>,
) -> KnownBits<W> {
    let (sign, none) = (a.ones().sign_bit(), || KnownBits::empty(a.width()));
    let upper = a.is_negative().branch(none, || non_negative(a.with_zeros(sign)));
    let lower = a.is_non_negative().branch(none, || negative(a.with_ones(sign)));
    upper.join(lower)
}

/// `a`, and also `value` where that is `possible`.
#[inline]
pub(super) fn or_value<W: Word>(a: KnownBits<W>, possible: W::Bool, value: W) -> KnownBits<W> {
    a.join(KnownBits::constant(value).only_if(possible))
}

/// The one-bit value that holds the possible answers to a question.
#[inline]
pub(super) fn answer<W: Word>(may_be_true: W::Bool, may_be_false: W::Bool) -> KnownBits<W> {
    KnownBits::from_masks(W::from_bool(!may_be_true), W::from_bool(!may_be_false))
}
