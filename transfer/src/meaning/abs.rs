//! Magnitudes and distances.

use soundbits_domain::{Boolean, Outcome, Word};

/// Whether `x` is the one word whose magnitude is no signed word.
#[inline]
pub fn is_signed_min<W: Word>(x: W) -> W::Bool {
    x.equals(x.sign_bit())
}

/// The magnitude. The signed minimum gives itself.
pub fn abs<W: Word>(x: W) -> Outcome<W> {
    Outcome::of(x.abs())
}

/// The magnitude. The signed minimum gives poison.
pub fn abs_nsw<W: Word>(x: W) -> Outcome<W> {
    abs(x).only_if(!is_signed_min(x))
}

/// The distance between two unsigned words.
pub fn abdu<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(x.ult(y).select(y - x, x - y))
}

/// The distance between two signed words, to be read as unsigned.
pub fn abds<W: Word>(x: W, y: W) -> Outcome<W> {
    Outcome::of(x.slt(y).select(y - x, x - y))
}
