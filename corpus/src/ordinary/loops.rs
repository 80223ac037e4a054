//! Arithmetic by a loop over rows, columns or digits.

use soundbits_domain::{Abstract, Boolean, KnownBits, Word};

use super::known::{given, only, shifted_left, shifted_right, sum};
use super::words::below;

pub fn add_ripple_carry<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let zero = a.ones().zero();
    let (mut result, mut least, mut most) = (KnownBits::any(a.width()), zero, zero);
    for at in 0..a.width() {
        let digit = |x: W| x >> at & x.one();
        least = digit(a.min()) + digit(b.min()) + (least >> 1);
        most = digit(a.max()) + digit(b.max()) + (most >> 1);
        result = result.meet(given(least.equals(most), only(KnownBits::constant(least << at), zero.one() << at)));
    }
    result
}

pub fn mul_row_for_each_one<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let add_row = |total, at: u32| sum(total, shifted_left(b, b.ones().constant(at.into())));
    let total = a.ones().fold_ones(KnownBits::constant(a.ones().zero()), |_| W::Bool::constant(true), add_row);
    given(a.is_constant(), total)
}

pub fn mul_shift_and_add<W: Word>(mut a: KnownBits<W>, mut b: KnownBits<W>) -> KnownBits<W> {
    let one = a.ones().one();
    let mut total = KnownBits::constant(one.zero());
    for _ in 0..a.width() {
        let added = sum(total, a);
        total = b.ones().bit(0).select(added, b.zeros().bit(0).select(total, total.join(added)));
        (a, b) = (shifted_left(a, one), shifted_right(b, one));
    }
    total
}

/// A row whose bit is unknown is `b` or zero, so it keeps the zeros alone.
pub fn mul_horner<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let zero = a.ones().zero();
    (0..a.width()).rfold(KnownBits::constant(zero), |total, at| {
        let row =
            KnownBits::from_masks(a.zeros().bit(at).select(!zero, b.zeros()), a.ones().bit(at).select(b.ones(), zero));
        sum(shifted_left(total, zero.one()), row)
    })
}

/// Counts the ones that each column must have and may have, with the carries from the column before.
pub fn mul_column_counts<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let (zero, one) = (a.ones().zero(), a.ones().one());
    let mut result = KnownBits::any(a.width());
    let [mut least, mut most, mut must, mut may] = [zero; 4];
    for column in 0..a.width() {
        must = must << 1 | b.min() >> column & one;
        may = may << 1 | b.max() >> column & one;
        least = (least >> 1) + (a.min() & must).count_ones();
        most = (most >> 1) + (a.max() & may).count_ones();
        result = result.meet(given(least.equals(most), only(KnownBits::constant(least << column), one << column)));
    }
    result
}

/// Long division of both ends, for as long as they give the same digits.
pub fn udiv_long_division<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let (divisor, mut low, mut high) = (b.ones(), a.min(), a.max());
    let (mut result, mut agree) = (KnownBits::any(a.width()), b.is_constant() & !divisor.is_zero());
    for at in (0..a.width()).rev() {
        let (is_zero, is_one) = ((high >> at).ult(divisor), divisor.ule(low >> at));
        let place = divisor.one() << at;
        agree = agree & (is_zero | is_one);
        result = agree.select(is_zero.select(result.with_zeros(place), result.with_ones(place)), result);
        (low, high) = is_one.select((low - (divisor << at), high - (divisor << at)), (low, high));
    }
    result
}

/// With an odd divisor, each digit from the bottom is the one that clears that bit of what is left.
pub fn udiv_exact_low_digits<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let (mut left, mut quotient) = (a.ones(), a.ones().zero());
    for at in 0..a.width() {
        (left, quotient) =
            left.bit(at).select((left - (b.ones() << at), quotient | left.one() << at), (left, quotient));
    }
    given(b.ones().bit(0), only(KnownBits::constant(quotient), below((a.unknown() | b.unknown()).trailing_zeros())))
}
