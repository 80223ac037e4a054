//! Magnitudes. Both give the best result.

use soundbits_domain::{Boolean, Range, Word};

use super::cases::by_signs_of_one;
use super::piece::with_sign;
use crate::meaning::abs as meaning;

/// Negation reverses the order of the negative words.
pub fn abs<W: Word>(a: Range<W>) -> Range<W> {
    by_signs_of_one(meaning::abs, |a| Range::from_bounds(a.magnitude()), a)
}

/// Like [`abs`], but never negative.
pub fn abs_nsw<W: Word>(a: Range<W>) -> Range<W> {
    by_signs_of_one(meaning::abs_nsw, |a| with_sign(W::Bool::constant(false), a.magnitude()), a)
}
