//! From known bits to bounds on a magnitude and back, which takes signed operations to unsigned ones.

use soundbits_domain::{Abstract, Boolean, Bounds, KnownBits, Outcome, Word, contract};

/// Bounds on `|x|`, which are tight when the sign is known.
#[inline]
pub(crate) fn magnitude<W: Word>(a: KnownBits<W>) -> Bounds<W> {
    magnitude_bounds(a.bounds())
}

/// Negation reverses the order of the negative words.
#[inline]
#[contract(|x: W| Outcome::of(x.abs()))]
fn magnitude_bounds<W: Word>(a: Bounds<W>) -> Bounds<W> {
    let (min, max) = (a.min(), a.max());
    let either_sign = Bounds::new(min.umin(-max), min.sign_bit());
    min.is_negative().select(Bounds::new(-max, -min), max.is_negative().select(either_sign, a))
}

/// The bits that the words within `bounds` share. Empty bounds give the empty value.
#[inline]
#[contract(Outcome::of)]
pub(super) fn shared_bits<W: Word>(bounds: Bounds<W>) -> KnownBits<W> {
    KnownBits::from_bounds(bounds).only_if(bounds.min().ule(bounds.max()))
}

/// The signed words of this `magnitude`, negated where the top bit of `sign` is set. It leaves out
/// the magnitudes that do not fit, and its witness is the magnitude's.
#[inline]
pub(super) fn with_sign<W: Word>(sign: KnownBits<W>, magnitude: Bounds<W>) -> KnownBits<W> {
    let none = || KnownBits::empty(sign.width());
    let positive = || shared_bits(positive_bounds(magnitude));
    let negative = || shared_bits(negative_bounds(magnitude));
    sign.is_negative().branch(none, positive).join(sign.is_non_negative().branch(none, negative))
}

#[inline]
#[contract(|x: W| Outcome::of(x).only_if(!x.is_negative()))]
fn positive_bounds<W: Word>(a: Bounds<W>) -> Bounds<W> {
    Bounds::new(a.min(), a.max().umin(!a.max().sign_bit()))
}

/// Negation reverses the order of the magnitudes, but for zero, which stays at the other end.
#[inline]
#[contract(|x: W| Outcome::of(-x).only_if(x.ule(x.sign_bit())))]
fn negative_bounds<W: Word>(a: Bounds<W>) -> Bounds<W> {
    let (min, max) = (a.min(), a.max().umin(a.max().sign_bit()));
    let negated = min.is_zero().select(Bounds::new(min, min.all_ones()), Bounds::new(-max, -min));
    max.is_zero().select(Bounds::new(min, max), negated)
}
