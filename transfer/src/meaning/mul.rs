//! Products.

use soundbits_domain::{Outcome, Word};

/// `x * y`, wrapping.
pub fn mul<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(x * y)
}
