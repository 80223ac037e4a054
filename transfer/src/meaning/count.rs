//! Counts of bits.

use soundbits_domain::{Outcome, Word};

/// Whether some bit is set, for a count of zeros to stop at.
#[inline]
pub fn has_set_bit<W: Word>(x: W) -> W::Bool {
    !x.is_zero()
}

/// The number of set bits.
pub fn ctpop<W: Word>(x: W) -> Outcome<W> {
    Outcome::of(x.count_ones())
}

/// The number of leading zeros. Zero gives the width.
pub fn ctlz<W: Word>(x: W) -> Outcome<W> {
    Outcome::of(x.leading_zeros())
}

/// The number of leading zeros. Zero gives poison.
pub fn ctlz_zero_poison<W: Word>(x: W) -> Outcome<W> {
    ctlz(x).only_if(has_set_bit(x))
}

/// The number of trailing zeros. Zero gives the width.
pub fn cttz<W: Word>(x: W) -> Outcome<W> {
    Outcome::of(x.trailing_zeros())
}

/// The number of trailing zeros. Zero gives poison.
pub fn cttz_zero_poison<W: Word>(x: W) -> Outcome<W> {
    cttz(x).only_if(has_set_bit(x))
}
