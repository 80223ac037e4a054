//! Counts of bits.

use soundbits_domain::{Abstract, Boolean, KnownBits, Word};

use super::known::{at_most_bits, spanning};
use super::words::length;

pub fn ctpop_at_most<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
    at_most_bits(length(a.max().count_ones()))
}

pub fn ctlz_extremes<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
    spanning(a.max().leading_zeros(), a.min().leading_zeros())
}

/// The lowest one is at a place that may be set, no higher than the first that must be.
pub fn cttz_zero_poison_each_place<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
    let (mut result, mut is_past) = (KnownBits::empty(a.width()), W::Bool::constant(false));
    for at in 0..a.width() {
        let count = KnownBits::constant(a.ones().constant(at.into()));
        result = (is_past | a.zeros().bit(at)).select(result, result.join(count));
        is_past = is_past | a.ones().bit(at);
    }
    result
}
