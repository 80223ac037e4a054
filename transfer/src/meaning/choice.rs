//! Operations that give one of their operands.

use soundbits_domain::{Boolean, Outcome, Word};

/// `then` if the one-bit `condition` is set, and `otherwise` if not.
pub fn select<W: Word>(condition: W, then: W, otherwise: W) -> Outcome<W> {
    Outcome::of(condition.bit(0).select(then, otherwise))
}

/// The value on the edge that was taken.
pub fn phi<W: Word>(first: W, second: W, took_first: W) -> Outcome<W> {
    select(took_first, first, second)
}
