//! The left operand of a comparison, defined only where the comparison is true.

use soundbits_domain::{Outcome, Word};

/// `x`, given `x == y`.
pub fn eq<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(x).only_if(x.equals(y))
}

/// `x`, given `x != y`.
pub fn ne<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(x).only_if(!x.equals(y))
}

/// `x`, given `x < y`, unsigned.
pub fn ult<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(x).only_if(x.ult(y))
}

/// `x`, given `x <= y`, unsigned.
pub fn ule<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(x).only_if(x.ule(y))
}

/// `x`, given `x > y`, unsigned.
pub fn ugt<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(x).only_if(y.ult(x))
}

/// `x`, given `x >= y`, unsigned.
pub fn uge<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(x).only_if(y.ule(x))
}

/// `x`, given `x < y`, signed.
pub fn slt<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(x).only_if(x.slt(y))
}

/// `x`, given `x <= y`, signed.
pub fn sle<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(x).only_if(x.sle(y))
}

/// `x`, given `x > y`, signed.
pub fn sgt<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(x).only_if(y.slt(x))
}

/// `x`, given `x >= y`, signed.
pub fn sge<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(x).only_if(y.sle(x))
}
