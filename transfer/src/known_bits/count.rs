//! Counts of bits.

use soundbits_domain::{Abstract, Boolean, Bounds, KnownBits, Word, contract};

use super::alternatives::or_value;
use super::magnitude::shared_bits;
use crate::meaning::count as meaning;

/// The count runs from the number of known ones to the number of possible ones, with no gap.
#[inline]
pub fn ctpop<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
    shared_bits(count_bounds(a))
}

#[inline]
#[contract(meaning::ctpop)]
fn count_bounds<W: Word>(a: KnownBits<W>) -> Bounds<W> {
    Bounds::new(a.min().count_ones(), a.max().count_ones())
}

/// The count is the place of a possible one that has no known one below it. A bit of the count is
/// known when it is alike in the numbers of all those places. With no such place, the bits conflict.
/// For `1?00` the places are 2 and 3, so the count is `001?`.
#[inline]
#[contract(meaning::cttz_zero_poison)]
pub fn cttz_zero_poison<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
    let (places, none) = (a.max() & !(a.ones().fill_up() << 1), a.ones().zero());
    let add_bit = |count: KnownBits<W>, index: u32| {
        let unless_at = |set: u128| (places & none.wide_constant(set)).is_zero().select(none.one() << index, none);
        let with_bit = PLACES_WITH_BIT[index as usize];
        count.with_zeros(unless_at(with_bit)).with_ones(unless_at(!with_bit))
    };
    // Never fewer than a `u64` needs, so that its loop is unrolled.
    let digits = a.width().clamp(u64::BITS, W::WIDEST).next_power_of_two().ilog2();
    (0..digits).fold(KnownBits::from_masks(none.all_ones() << digits, none), add_bit)
}

/// Zero, if it is a member, adds the width to the possible counts.
#[inline]
#[contract(meaning::cttz)]
pub fn cttz<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
    let non_zero = cttz_zero_poison(a);
    or_value(non_zero, a.min().is_zero(), W::new(a.width(), a.width().into()))
}

/// Leading zeros are trailing zeros in a mirror.
#[inline]
pub fn ctlz_zero_poison<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
    cttz_zero_poison(a.rearrange(W::reverse_bits))
}

/// Leading zeros are trailing zeros in a mirror.
#[inline]
pub fn ctlz<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
    cttz(a.rearrange(W::reverse_bits))
}

/// For each bit of a place's number, the places that have it set.
const PLACES_WITH_BIT: [u128; 7] = [
    0xaaaa_aaaa_aaaa_aaaa_aaaa_aaaa_aaaa_aaaa,
    0xcccc_cccc_cccc_cccc_cccc_cccc_cccc_cccc,
    0xf0f0_f0f0_f0f0_f0f0_f0f0_f0f0_f0f0_f0f0,
    0xff00_ff00_ff00_ff00_ff00_ff00_ff00_ff00,
    0xffff_0000_ffff_0000_ffff_0000_ffff_0000,
    0xffff_ffff_0000_0000_ffff_ffff_0000_0000,
    0xffff_ffff_ffff_ffff_0000_0000_0000_0000,
];
