//! Changes of width.

use soundbits_domain::{Abstract, Boolean, Demanded, Exact, KnownBits, Word};

use crate::meaning::cast::fits_unsigned;

/// The new bits come from no operand bit.
pub fn zext<W: Word>(demand: Exact<W>, a: KnownBits<W>) -> Demanded<W, 1> {
    Demanded::new([demand.word().trunc(a.width())])
}

/// The new bits come from the sign.
pub fn sext<W: Word>(demand: Exact<W>, a: KnownBits<W>) -> Demanded<W, 1> {
    let low = demand.word().trunc(a.width());
    Demanded::new([fits_unsigned(demand.word(), a.width()).select(low, low | low.sign_bit())])
}

/// The bits that are cut off never matter.
pub fn trunc<W: Word>(demand: Exact<W>, a: KnownBits<W>) -> Demanded<W, 1> {
    Demanded::new([demand.word().zext(a.width())])
}
