//! The bit that says whether a sum or a difference overflowed.

use soundbits_domain::{Outcome, Word};

use super::add::{add_wraps_signed, add_wraps_unsigned, sub_wraps_signed, sub_wraps_unsigned};

/// Whether the unsigned `x + y` overflows.
pub fn uadd_overflow<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(W::from_bool(add_wraps_unsigned(x, y)))
}

/// Whether the signed `x + y` overflows.
pub fn sadd_overflow<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(W::from_bool(add_wraps_signed(x, y)))
}

/// Whether the unsigned `x - y` overflows.
pub fn usub_overflow<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(W::from_bool(sub_wraps_unsigned(x, y)))
}

/// Whether the signed `x - y` overflows.
pub fn ssub_overflow<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(W::from_bool(sub_wraps_signed(x, y)))
}
