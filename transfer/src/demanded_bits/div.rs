//! Quotients and remainders. No change may bring undefined behaviour, even if nothing is demanded.

use soundbits_domain::{Boolean, Demanded, Exact, KnownBits, Word};

use super::dropping_flags_if_any_is_free;

/// A dividend that is the smaller need only stay so.
pub fn udiv<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Demanded<W, 2> {
    let (is_smaller, masks) = smaller(a, b);
    (is_smaller & !demand.word().is_zero()).select(Demanded::new(masks), of_any_quotient(demand, b))
}

/// The dividend's bits below the divisor's lowest one go to the remainder. A power of two is a shift.
fn of_any_quotient<W: Word>(demand: Exact<W>, b: KnownBits<W>) -> Demanded<W, 2> {
    let (demand, max) = (demand.word(), b.max());
    let dividend = max.lowest_one().equals(max).select(demand << max.trailing_zeros(), max.fill_up());
    demand.is_zero().select(Demanded::new([demand, staying_non_zero(b)]), Demanded::new([dividend, max.all_ones()]))
}

/// A free bit can leave a remainder. A smaller dividend would be zero, so that case is not worth its proof.
pub fn udiv_exact<W: Word>(demand: Exact<W>, _: KnownBits<W>, b: KnownBits<W>) -> Demanded<W, 2> {
    dropping_flags_if_any_is_free(of_any_quotient(demand, b))
}

/// Like [`udiv`].
pub fn sdiv<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Demanded<W, 2> {
    let (is_smaller, masks) = smaller_in_magnitude(a, b);
    (is_smaller & !demand.word().is_zero()).select(Demanded::new(masks), of_any_signed_quotient(demand, a, b))
}

/// A dividend that is not negative, and stays so, divides as an unsigned one. Negating the quotient
/// needs all of it.
fn of_any_signed_quotient<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Demanded<W, 2> {
    let (sign, all) = (b.max().sign_bit(), b.max().all_ones());
    let unsigned = b.is_non_negative().select(of_any_quotient(demand, b).masks()[0], b.max().fill_up());
    let dividend = a.is_non_negative().select(unsigned | sign, all);
    demand.word().is_zero().select(staying_defined(b), Demanded::new([dividend, all]))
}

/// Like [`udiv_exact`].
pub fn sdiv_exact<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Demanded<W, 2> {
    dropping_flags_if_any_is_free(of_any_signed_quotient(demand, a, b))
}

/// A remainder has the dividend's bits below the divisor's lowest one, and none above the greatest
/// divisor's. For a power of two, those are all the bits. A smaller dividend is its own remainder.
pub fn urem<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Demanded<W, 2> {
    let (demand, all) = (demand.word(), b.max().all_ones());
    let possible = demand & (b.max() - all.one()).fill_down();
    let general = Demanded::new([passes_through(possible, b).select(possible, all), all]);
    passes_through(demand, b).select(low_bits(demand, b), unless_smaller(demand, smaller(a, b), general))
}

/// Like [`urem`]. By a power of two, the high bits follow from the sign and whether the low ones are zero.
pub fn srem<W: Word>(demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Demanded<W, 2> {
    let (demand, max) = (demand.word(), b.max());
    let dividend = max.lowest_one().equals(max).select(!max.fill_up() | max.sign_bit(), max.all_ones());
    let general = unless_smaller(demand, smaller_in_magnitude(a, b), Demanded::new([dividend, max.all_ones()]));
    let some = passes_through(demand, b).select(low_bits(demand, b), general);
    demand.is_zero().select(staying_defined(b), some)
}

/// The masks that keep the dividend below the divisor, if the known bits show that it is: one known one of the
/// divisor, and the dividend's zeros from there up. In `00?? / ?1??` that is `1100,0100`.
fn smaller<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> (W::Bool, [W; 2]) {
    let one = b.min().highest_one();
    let zeros = one.fill_up();
    (!one.is_zero() & (a.max() & zeros).is_zero(), [zeros, one])
}

/// Likewise for the magnitudes. A negative word's is one more than its complement, which costs the dividend one more bit.
fn smaller_in_magnitude<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> (W::Bool, [W; 2]) {
    let sign = a.min().sign_bit();
    let [x, y] = [a, b].map(|it| it.is_negative().select(!it, it));
    let one = y.min().highest_one();
    let top = a.is_negative().select(one >> 1, one);
    let copies = top.fill_up() | sign;
    (y.is_non_negative() & !top.is_zero() & (x.max() & copies).is_zero(), [copies, one | sign])
}

/// The demand on a dividend that stays the smaller, or else the `general` masks.
fn unless_smaller<W: Word>(
    demand: W,
    (is_smaller, [x, y]): (W::Bool, [W; 2]),
    general: Demanded<W, 2>,
) -> Demanded<W, 2> {
    is_smaller.select(Demanded::new([x | demand, y]), general)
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
