//! The smaller or the larger of two words.

use soundbits_domain::{Outcome, Word};

/// The smaller, unsigned.
pub fn umin<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(x.umin(y))
}

/// The larger, unsigned.
pub fn umax<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(x.umax(y))
}

/// The smaller, signed.
pub fn smin<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(x.smin(y))
}

/// The larger, signed.
pub fn smax<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(x.smax(y))
}
