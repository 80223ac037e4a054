//! Magnitudes, which take a signed operation to the unsigned one.

use soundbits_domain::{Boolean, Bounds, KnownBits, Outcome, Word, contract};

/// Bounds on `|x|`, which are tight when the sign is known.
#[inline]
pub(super) fn magnitude<W: Word>(a: KnownBits<W>) -> Bounds<W> {
    contract::unary(|x: W| Outcome::of(x.abs()), magnitude_bounds, a.bounds())
}

/// Negation reverses the order of the negative words.
#[inline]
fn magnitude_bounds<W: Word>(a: Bounds<W>) -> Bounds<W> {
    let (min, max) = (a.min(), a.max());
    let either_sign = Bounds::new(min.umin(-max), min.sign_bit());
    min.is_negative().select(Bounds::new(-max, -min), max.is_negative().select(either_sign, a))
}
