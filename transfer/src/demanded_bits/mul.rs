//! Products.

use soundbits_domain::{Demanded, Exact, KnownBits, Word};

/// A bit of one factor moves the product by a multiple of the other, so it cannot reach the bits
/// below its own place plus the other's trailing zeros. Only those zeros of `x` count that stay.
pub fn mul<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Demanded<W, 2> {
    let reaching = |other_max: W| demand.word().fill_down() >> other_max.trailing_zeros();
    let x = reaching(b.max());
    Demanded::new([x, reaching(a.max() | !x)])
}

/// If any bit of a factor is free then its top bit is, and flipping that can overflow.
pub fn mul_flagged<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Demanded<W, 2> {
    super::dropping_flags_if_any_is_free(mul(demand, a, b))
}
