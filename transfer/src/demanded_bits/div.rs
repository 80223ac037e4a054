//! Quotients and remainders. No change may bring undefined behaviour, even if nothing is demanded.

use soundbits_domain::{Boolean, Demanded, Exact, KnownBits, Word};

use super::dropping_flags_if_any_is_free;

/// The dividend's bits below the divisor's lowest one go to the remainder. A power of two is a shift.
pub fn udiv<W: Word>(demand: Exact<W>, _: KnownBits<W>, b: KnownBits<W>) -> Demanded<W, 2> {
    let (demand, max) = (demand.word(), b.max());
    let dividend = max.lowest_one().equals(max).select(demand << max.trailing_zeros(), max.fill_up());
    demand.is_zero().select(Demanded::new([demand, staying_non_zero(b)]), Demanded::new([dividend, max.all_ones()]))
}

/// A free bit can leave a remainder.
pub fn udiv_exact<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Demanded<W, 2> {
    dropping_flags_if_any_is_free(udiv(demand, a, b))
}

/// A dividend that is not negative, and stays so, divides as an unsigned one. Negating the quotient
/// needs all of it.
pub fn sdiv<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Demanded<W, 2> {
    let (sign, all) = (b.max().sign_bit(), b.max().all_ones());
    let unsigned = b.is_non_negative().select(udiv(demand, a, b).masks()[0], b.max().fill_up());
    let dividend = a.is_non_negative().select(unsigned | sign, all);
    demand.word().is_zero().select(staying_defined(b), Demanded::new([dividend, all]))
}

/// A free bit can leave a remainder.
pub fn sdiv_exact<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Demanded<W, 2> {
    dropping_flags_if_any_is_free(sdiv(demand, a, b))
}

/// A remainder has the dividend's bits below the divisor's lowest one, and none above the greatest
/// divisor's. For a power of two, those are all the bits.
pub fn urem<W: Word>(demand: Exact<W>, _: KnownBits<W>, b: KnownBits<W>) -> Demanded<W, 2> {
    let (demand, all) = (demand.word(), b.max().all_ones());
    let possible = demand & (b.max() - all.one()).fill_down();
    let general = Demanded::new([passes_through(possible, b).select(possible, all), all]);
    passes_through(demand, b).select(low_bits(demand, b), general)
}

/// Like [`urem`]. By a power of two, the high bits follow from the sign and whether the low ones are zero.
pub fn srem<W: Word>(demand: Exact<W>, _: KnownBits<W>, b: KnownBits<W>) -> Demanded<W, 2> {
    let (demand, max) = (demand.word(), b.max());
    let dividend = max.lowest_one().equals(max).select(!max.fill_up() | max.sign_bit(), max.all_ones());
    let some = passes_through(demand, b).select(low_bits(demand, b), Demanded::new([dividend, max.all_ones()]));
    demand.is_zero().select(staying_defined(b), some)
}

/// Whether all of `bits` lie below the divisor's lowest one, where a remainder copies the dividend.
pub(super) fn passes_through<W: Word>(bits: W, divisor: KnownBits<W>) -> W::Bool {
    (bits & divisor.max().fill_up()).is_zero()
}

/// For a demand that [`passes_through`]: the divisor must only keep enough of its low zeros, and a one.
fn low_bits<W: Word>(demand: W, divisor: KnownBits<W>) -> Demanded<W, 2> {
    Demanded::new([demand, demand.fill_down() | staying_non_zero(divisor)])
}

/// One known one. Without any, each bit may be the only one.
fn staying_non_zero<W: Word>(a: KnownBits<W>) -> W {
    a.ones().is_zero().select(a.ones().all_ones(), a.ones().lowest_one())
}

/// What keeps a signed divisor from 0 and from -1. If it may be -1 already, the dividend stays too.
fn staying_defined<W: Word>(divisor: KnownBits<W>) -> Demanded<W, 2> {
    let zeros = divisor.zeros();
    let dividend = zeros.is_zero().select(zeros.all_ones(), zeros.zero());
    Demanded::new([dividend, staying_non_zero(divisor) | staying_non_zero(!divisor)])
}
