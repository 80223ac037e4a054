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
