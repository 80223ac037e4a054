//! Comparisons, which give one bit.

use soundbits_domain::{Outcome, Word};

/// Whether `x == y`.
pub fn eq<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(W::from_bool(x.equals(y)))
}

/// Whether `x != y`.
pub fn ne<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(W::from_bool(!x.equals(y)))
}

/// Whether `x < y`, unsigned.
pub fn ult<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(W::from_bool(x.ult(y)))
}

/// Whether `x <= y`, unsigned.
pub fn ule<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(W::from_bool(x.ule(y)))
}

/// Whether `x > y`, unsigned.
pub fn ugt<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(W::from_bool(y.ult(x)))
}

/// Whether `x >= y`, unsigned.
pub fn uge<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(W::from_bool(y.ule(x)))
}

/// Whether `x < y`, signed.
pub fn slt<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(W::from_bool(x.slt(y)))
}

/// Whether `x <= y`, signed.
pub fn sle<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(W::from_bool(x.sle(y)))
}

/// Whether `x > y`, signed.
pub fn sgt<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(W::from_bool(y.slt(x)))
}

/// Whether `x >= y`, signed.
pub fn sge<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(W::from_bool(y.sle(x)))
}
