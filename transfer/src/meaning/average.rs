//! Half of a sum that does not wrap.

use soundbits_domain::{Outcome, Word};

use super::add::add_carry;

/// Halves each operand, so that no wider word is needed. `dropped` restores their lowest bits' share.
fn sum_of_halves<W: Word>(x: W, y: W, halve: impl Fn(W) -> W, dropped: W) -> Outcome<W> {
    add_carry(halve(x), halve(y), dropped.trunc(1))
}

/// The unsigned average, rounded down.
pub fn avgflooru<W: Word>(x: W, y: W) -> Outcome<W> {
    sum_of_halves(x, y, |x| x >> 1, x & y)
}

/// The signed average, rounded down.
pub fn avgfloors<W: Word>(x: W, y: W) -> Outcome<W> {
    sum_of_halves(x, y, |x| x.ashr(x.one()), x & y)
}

/// The unsigned average, rounded up.
pub fn avgceilu<W: Word>(x: W, y: W) -> Outcome<W> {
    sum_of_halves(x, y, |x| x >> 1, x | y)
}

/// The signed average, rounded up.
pub fn avgceils<W: Word>(x: W, y: W) -> Outcome<W> {
    sum_of_halves(x, y, |x| x.ashr(x.one()), x | y)
}
