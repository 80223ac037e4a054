//! Comparisons. Each rule also serves the opposite comparison.

use soundbits_domain::{Boolean, Demanded, Exact, KnownBits, Word};

use super::carries::{cuts, fixing};

/// One place that is known to differ settles it. Otherwise the words may be equal, and every bit counts.
pub fn eq<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Demanded<W, 2> {
    let differing = cuts(!a, b);
    let places = differing.is_zero().select(differing.all_ones(), differing.lowest_one());
    Demanded::new([places & demand.word().sext(places.width()); 2])
}

/// `x < y` is the carry out of `!x + y`, which needs nothing below the highest cut. So `x < 0100`
/// frees the two low bits of `x`, as they face zeros and no carry.
pub fn ult<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Demanded<W, 2> {
    let places = !(cuts(!a, b).fill_down() >> 1);
    Demanded::new(fixing(places & demand.word().sext(places.width()), !a, b))
}

/// `y < x`.
pub fn ugt<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Demanded<W, 2> {
    let [y, x] = ult(demand, b, a).masks();
    Demanded::new([x, y])
}

/// Flipping the signs turns signed order into unsigned order.
pub fn slt<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Demanded<W, 2> {
    ult(demand, a.flip_sign(), b.flip_sign())
}

/// Flipping the signs turns signed order into unsigned order.
pub fn sgt<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Demanded<W, 2> {
    ugt(demand, a.flip_sign(), b.flip_sign())
}
