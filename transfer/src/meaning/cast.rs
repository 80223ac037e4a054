//! Changes of width.

use soundbits_domain::{Outcome, Word};

/// Widens with zeros.
pub fn zext<W: Word>(x: W, width: u32) -> Outcome<W> {
    Outcome::of(x.zext(width))
}

/// Widens with copies of the sign.
pub fn sext<W: Word>(x: W, width: u32) -> Outcome<W> {
    Outcome::of(x.sext(width))
}

/// Keeps the low bits.
pub fn trunc<W: Word>(x: W, width: u32) -> Outcome<W> {
    Outcome::of(x.trunc(width))
}
