//! Questions that a compiler asks of a value. Each gives one bit.

use soundbits_domain::{Outcome, Word};

/// Whether the top bit is set.
pub fn is_negative<W: Word>(x: W) -> Outcome<W> {
    Outcome::of(W::from_bool(x.is_negative()))
}

/// Whether no bit is set.
pub fn is_zero<W: Word>(x: W) -> Outcome<W> {
    Outcome::of(W::from_bool(x.is_zero()))
}

/// Whether `x & y` is zero.
pub fn no_common_bits<W: Word>(x: W, y: W) -> Outcome<W> {
    is_zero(x & y)
}
