//! Funnel shifts and rotations. The demand moves the other way, by every amount that can take effect.

use soundbits_domain::{Boolean, Demanded, Exact, KnownBits, Word};

use crate::known_bits::funnel as forward;

/// The demand is the high half of a double word, shifted right.
pub fn fshl<W: Word>(demand: Exact<W>, _: KnownBits<W>, _: KnownBits<W>, amount: KnownBits<W>) -> Demanded<W, 3> {
    halves(demand, |high, low| forward::fshr(high, low, amount))
}

/// The demand is the low half of a double word, shifted left.
pub fn fshr<W: Word>(demand: Exact<W>, _: KnownBits<W>, _: KnownBits<W>, amount: KnownBits<W>) -> Demanded<W, 3> {
    halves(demand, |high, low| forward::fshl(high, low, amount))
}

/// The demand, rotated right.
pub fn rotl<W: Word>(demand: Exact<W>, _: KnownBits<W>, amount: KnownBits<W>) -> Demanded<W, 2> {
    Demanded::new([forward::rotr(KnownBits::constant(demand.word()), amount).max(), amount_bits(demand)])
}

/// The demand, rotated left.
pub fn rotr<W: Word>(demand: Exact<W>, _: KnownBits<W>, amount: KnownBits<W>) -> Demanded<W, 2> {
    Demanded::new([forward::rotl(KnownBits::constant(demand.word()), amount).max(), amount_bits(demand)])
}

/// Each half of the shifted demand is the `opposite` funnel shift of the demand and a zero.
fn halves<W: Word>(demand: Exact<W>, opposite: impl Fn(KnownBits<W>, KnownBits<W>) -> KnownBits<W>) -> Demanded<W, 3> {
    let [bits, none] = [demand.word(), demand.word().zero()].map(KnownBits::constant);
    Demanded::new([opposite(none, bits).max(), opposite(bits, none).max(), amount_bits(demand)])
}

/// At a power of two the low bits are the remainder. Elsewhere every bit bears on it.
fn amount_bits<W: Word>(demand: Exact<W>) -> W {
    let (demand, width) = (demand.word(), demand.word().width());
    let bits = if width.is_power_of_two() { demand.constant((width - 1).into()) } else { demand.all_ones() };
    demand.is_zero().select(demand, bits)
}
