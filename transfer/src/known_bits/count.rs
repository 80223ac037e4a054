//! Counts of bits.

use soundbits_domain::{Abstract, Boolean, Bounds, KnownBits, Word, contract};

use super::alternatives::or_value;
use crate::meaning::count as meaning;

/// The count runs from the number of known ones to the number of possible ones, with no gap.
#[inline]
pub fn ctpop<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
    KnownBits::from_bounds(contract::unary(meaning::ctpop, count_bounds, a))
}

/// A solver cannot follow a long count, so a wide word is counted by halves, each with its own proof.
#[inline]
fn count_bounds<W: Word>(a: KnownBits<W>) -> Bounds<W> {
    let width = a.width();
    if width <= LONGEST_DIRECT_COUNT {
        return Bounds::new(a.min().count_ones(), a.max().count_ones());
    }
    let part = |start, length: u32| {
        let count = contract::unary(meaning::ctpop, count_bounds, a.rearrange(|bits| bits.extract(start, length)));
        // The contract alone does not say that the sum cannot wrap.
        (count.min().zext(width), count.max().umin(W::new(length, length.into())).zext(width))
    };
    let (low, high) = (part(0, width / 2), part(width / 2, width - width / 2));
    Bounds::new(low.0 + high.0, low.1 + high.1)
}

/// The count is the place of a possible one that has no known one below it. A bit of the count is
/// known when it is alike in the numbers of all those places.
#[inline]
pub fn cttz_zero_poison<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
    let (none, width) = (a.ones().zero(), a.width());
    let places = a.max() & !(a.ones().fill_up() << 1);
    let bits_set_in_some = |numbering: fn(u64) -> u64| {
        (0..width.next_power_of_two().ilog2()).fold(none, |bits, index| {
            let with_this_bit = places & none.constant(numbering(PLACES_WITH_BIT[index as usize]));
            bits | with_this_bit.is_zero().select(none, none.one() << index)
        })
    };
    let count_bits = none.constant(u64::from(width.next_power_of_two() - 1));
    KnownBits::from_masks(!bits_set_in_some(|set| set), count_bits & !bits_set_in_some(|set| !set))
        .only_if(!places.is_zero())
}

/// Zero, if it is a member, adds the width to the possible counts.
#[inline]
pub fn cttz<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
    let non_zero = contract::unary(meaning::cttz_zero_poison, cttz_zero_poison, a);
    or_value(non_zero, a.min().is_zero(), W::new(a.width(), a.width().into()))
}

/// Leading zeros are trailing zeros in a mirror.
#[inline]
pub fn ctlz_zero_poison<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
    contract::unary(meaning::cttz_zero_poison, cttz_zero_poison, a.rearrange(W::reverse_bits))
}

/// Leading zeros are trailing zeros in a mirror.
#[inline]
pub fn ctlz<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
    contract::unary(meaning::cttz, cttz, a.rearrange(W::reverse_bits))
}

/// The cost of proving a count climbs steeply above this many bits.
const LONGEST_DIRECT_COUNT: u32 = 16;

/// For each bit of a place's number, the places that have it set.
const PLACES_WITH_BIT: [u64; 6] = [
    0xaaaa_aaaa_aaaa_aaaa,
    0xcccc_cccc_cccc_cccc,
    0xf0f0_f0f0_f0f0_f0f0,
    0xff00_ff00_ff00_ff00,
    0xffff_0000_ffff_0000,
    0xffff_ffff_0000_0000,
];
