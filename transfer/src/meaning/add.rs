//! Sums and differences.

use soundbits_domain::{Outcome, Word};

/// `x + y`, wrapping.
pub fn add<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(x + y)
}

/// `x - y`, wrapping.
pub fn sub<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(x - y)
}
