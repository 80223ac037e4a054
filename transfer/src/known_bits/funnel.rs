//! Funnel shifts and rotations.
//!
//! They give the best result when the width is a power of two, or the amount is constant or always
//! less than the width. Otherwise they allow for every amount.

use soundbits_domain::{Abstract, Boolean, KnownBits, Outcome, Word, contract};

use super::barrel::{either, last_amount, stages};
use crate::meaning::funnel as meaning;
use crate::meaning::shift::in_range;

/// The join of the shifts by every amount that can take effect.
#[inline]
pub fn fshl<W: Word>(high: KnownBits<W>, low: KnownBits<W>, amount: KnownBits<W>) -> KnownBits<W> {
    let amount = contract::unary(|y| Outcome::of(meaning::modulo_width(y)), modulo_width, amount);
    contract::ternary(meaning::fshl_in_range, fshl_in_range, high, low, amount)
}

/// A left funnel shift, in a mirror.
#[inline]
pub fn fshr<W: Word>(high: KnownBits<W>, low: KnownBits<W>, amount: KnownBits<W>) -> KnownBits<W> {
    let mirror = |a: KnownBits<W>| a.rearrange(W::reverse_bits);
    mirror(contract::ternary(meaning::fshl, fshl, mirror(low), mirror(high), amount))
}

/// A funnel shift of a word with itself.
#[inline]
pub fn rotl<W: Word>(a: KnownBits<W>, amount: KnownBits<W>) -> KnownBits<W> {
    contract::ternary(meaning::fshl, fshl, a, a, amount)
}

/// A funnel shift of a word with itself.
#[inline]
pub fn rotr<W: Word>(a: KnownBits<W>, amount: KnownBits<W>) -> KnownBits<W> {
    contract::ternary(meaning::fshr, fshr, a, a, amount)
}

/// At a power of two the low bits are the remainder. Elsewhere every bit bears on it.
#[inline]
fn modulo_width<W: Word>(amount: KnownBits<W>) -> KnownBits<W> {
    if amount.width().is_power_of_two() {
        return amount.rearrange(meaning::modulo_width).with_zeros(!last_amount(amount));
    }
    let constant = || KnownBits::constant(meaning::modulo_width(amount.min()));
    in_range(amount.max())
        .branch(|| amount, || amount.is_constant().branch(constant, || KnownBits::any(amount.width())))
}

/// Each stage takes one more bit of the amount, and shifts by its weight, or does not, or joins both.
#[inline]
fn fshl_in_range<W: Word>(high: KnownBits<W>, low: KnownBits<W>, amount: KnownBits<W>) -> KnownBits<W> {
    let shift = |high: KnownBits<W>, low: KnownBits<W>, by: W| {
        let funnel = |high, low| meaning::fshl_in_range(high, low, by).value;
        KnownBits::from_masks(funnel(high.zeros(), low.zeros()), funnel(high.ones(), low.ones()))
    };
    let stage = |(high, low): (KnownBits<W>, KnownBits<W>), index: u32| {
        let weight = amount.min().one() << index;
        let shifted = (shift(high, low, weight), shift(low, low, weight));
        let both = (either(high, shifted.0), either(low, shifted.1));
        amount.zeros().bit(index).select((high, low), amount.ones().bit(index).select(shifted, both))
    };
    amount.is_constant().branch(|| shift(high, low, amount.min()), || stages(amount).fold((high, low), stage).0)
}
