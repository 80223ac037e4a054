//! Funnel shifts and rotations.
//!
//! They give the best result when the width is a power of two, or the amount is constant or always
//! less than the width. Otherwise they allow for every amount that fits the known bits of the remainder.

use soundbits_domain::{Abstract, Boolean, KnownBits, Word, contract};

use super::amount::{last_amount, stages};
use super::barrel::funnel_stage;
use super::rem::urem;
use crate::meaning::funnel as meaning;

/// The join of the shifts by every amount that can take effect. `0001` over `1000`, shifted by `000?`, is `0001` or
/// `0011`, and so `00?1`.
#[inline]
#[contract(meaning::fshl)]
pub fn fshl<W: Word>(high: KnownBits<W>, low: KnownBits<W>, amount: KnownBits<W>) -> KnownBits<W> {
    fshl_in_range(high, low, modulo_width(amount))
}

/// A left funnel shift, in a mirror.
#[inline]
#[contract(meaning::fshr)]
pub fn fshr<W: Word>(high: KnownBits<W>, low: KnownBits<W>, amount: KnownBits<W>) -> KnownBits<W> {
    let mirror = |a: KnownBits<W>| a.rearrange(W::reverse_bits);
    mirror(fshl(mirror(low), mirror(high), amount))
}

/// A funnel shift of a word with itself.
#[inline]
pub fn rotl<W: Word>(a: KnownBits<W>, amount: KnownBits<W>) -> KnownBits<W> {
    fshl(a, a, amount)
}

/// A funnel shift of a word with itself.
#[inline]
pub fn rotr<W: Word>(a: KnownBits<W>, amount: KnownBits<W>) -> KnownBits<W> {
    fshr(a, a, amount)
}

/// At a power of two the low bits are the remainder. Elsewhere every bit bears on it.
#[inline(always)]
fn modulo_width<W: Word>(amount: KnownBits<W>) -> KnownBits<W> {
    let width = amount.width();
    if width.is_power_of_two() {
        amount.rearrange(meaning::modulo_width).with_zeros(!last_amount(amount))
    } else {
        urem(amount, KnownBits::constant(W::new(width, width.into())))
    }
}

/// Each stage shifts both halves by one bit of the amount. What enters `low` never gets as far as `high`.
#[inline(always)]
#[contract(meaning::fshl_in_range)]
fn fshl_in_range<W: Word>(high: KnownBits<W>, low: KnownBits<W>, amount: KnownBits<W>) -> KnownBits<W> {
    let step = |(high, low), index| (funnel_stage(high, low, amount, index), funnel_stage(low, low, amount, index));
    let funnel = |high, low| meaning::fshl_in_range(high, low, amount.min()).value;
    let by_one_amount = || KnownBits::from_masks(funnel(high.zeros(), low.zeros()), funnel(high.ones(), low.ones()));
    amount.is_constant().branch(by_one_amount, || stages(amount).fold((high, low), step).0)
}
