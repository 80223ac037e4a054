//! Half of a sum that does not wrap.

use soundbits_domain::{Boolean, Outcome, Word};

/// Halves a sum that has one bit more than a word: `top`, and then the wrapped sum.
#[inline]
fn halve<W: Word>(top: W::Bool, wrapped: W) -> Outcome<W> {
    Outcome::of(top.select(wrapped.sign_bit(), wrapped.zero()) | wrapped >> 1)
}

/// Half of the unsigned `x + y`, which carries out when `y` exceeds the room above `x`.
#[inline]
pub fn avgflooru<W: Word>(x: W, y: W) -> Outcome<W> {
    halve((!x).ult(y), x + y)
}

/// Half of the signed `x + y`, which is negative when `y` is at most `-1 - x`.
pub fn avgfloors<W: Word>(x: W, y: W) -> Outcome<W> {
    halve(y.sle(!x), x + y)
}

/// Half of the unsigned `x + y + 1`, which is `x - !y`.
pub fn avgceilu<W: Word>(x: W, y: W) -> Outcome<W> {
    halve((!x).ule(y), x - !y)
}

/// Half of the signed `x + y + 1`, which is `x - !y`.
pub fn avgceils<W: Word>(x: W, y: W) -> Outcome<W> {
    halve(y.slt(!x), x - !y)
}
