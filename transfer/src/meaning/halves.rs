//! Splitting a word in two, and joining the halves.

use soundbits_domain::{Outcome, Word};

/// The low half.
#[inline]
pub fn extract_low<W: Word>(x: W) -> Outcome<W> {
    Outcome::of(x.trunc(x.width() / 2))
}

/// The high half.
#[inline]
pub fn extract_high<W: Word>(x: W) -> Outcome<W> {
    let half = x.width() / 2;
    Outcome::of(x.extract(half, half))
}

/// `high` above `low`.
pub fn concat<W: Word>(high: W, low: W) -> Outcome<W> {
    Outcome::of(high.concat(low))
}
