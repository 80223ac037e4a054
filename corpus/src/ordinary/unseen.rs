//! Rules of every topic, which were held back to measure the prover on rules that it had not seen.

use soundbits_domain::{Abstract, Boolean, KnownBits, Range, Word};

use super::known::{
    any_magnitude_max, at_most_bits, difference, given, has_sign, is_exactly, is_positive, magnitude_max, negated,
    ones_at, only, shifted_left, shifted_right_signed, sign_bits, signed_ends, spanning, sum, truth, zeros_at,
};
use super::words::{
    Wide, below, corner_products, excess, is_narrow, is_power, length, product_fits, wide_product, width_of,
};

pub fn mul_negative_by_positive<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let bits = length(magnitude_max(a)) + length(b.max());
    given(a.is_negative() & is_positive(b) & bits.ult(width_of(bits)), ones_at(!below(bits)))
}

/// If the least and the greatest product wrap as often, so do all between them.
pub fn mul_wraps_alike<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    given(a.min().mul_high(b.min()).equals(a.max().mul_high(b.max())), spanning(a.min() * b.min(), a.max() * b.max()))
}

pub fn mul_lowest_ones<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let at = a.ones().trailing_zeros() + b.ones().trailing_zeros();
    let is_known = at.ult(width_of(at)) & at.equals(a.max().trailing_zeros() + b.max().trailing_zeros());
    given(is_known, KnownBits::from_masks(below(at), at.one() << at))
}

pub fn mul_next_to_a_power<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let (under, over) = (b.ones() - b.ones().one(), b.ones() + b.ones().one());
    let by_difference = given(is_power(over), difference(shifted_left(a, over.trailing_zeros()), a));
    given(b.is_constant(), is_power(under).select(sum(shifted_left(a, under.trailing_zeros()), a), by_difference))
}

pub fn mul_two_candidates<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let products = KnownBits::constant(a.ones() * b.min()).join(KnownBits::constant(a.ones() * b.max()));
    given(a.is_constant() & b.unknown().count_ones().ule(b.ones().one()), products)
}

/// A factor that is zero or one power of two gives zero or a shift.
pub fn mul_zero_or_power<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let shifted = shifted_left(b, a.max().trailing_zeros());
    given(is_power(a.max()), a.ones().is_zero().select(shifted.join(KnownBits::constant(a.ones().zero())), shifted))
}

pub fn mul_naturals_fit<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let greatest = wide_product(a.signed_max(), b.signed_max());
    given(a.is_non_negative() & b.is_non_negative() & is_narrow(greatest), at_most_bits(length(greatest.1)))
}

/// The known ones multiply exactly, and each row adds what is uncertain about it.
pub fn mul_certain_and_uncertain<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let uncertain = (0..a.width()).fold(KnownBits::constant(a.ones().zero()), |uncertain, at| {
        let may_add = a.ones().bit(at).select(b.unknown(), b.max());
        a.zeros().bit(at).select(uncertain, sum(uncertain, zeros_at(!(may_add << at))))
    });
    sum(KnownBits::constant(a.ones() * b.ones()), uncertain)
}

pub fn mul_each_unknown_bit<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let total = (0..a.width()).rfold(KnownBits::constant(a.ones() * b.ones()), |total, at| {
        a.unknown().bit(at).select(total.join(sum(total, KnownBits::constant(b.ones() << at))), total)
    });
    given(b.is_constant(), total)
}

pub fn mul_nuw_saturated_ends<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let saturated = |x: W, y: W| product_fits(x, y).select(x * y, x.all_ones());
    spanning(saturated(a.min(), b.min()), saturated(a.max(), b.max()))
}

/// A factor with its top bit set leaves room for 0 and 1 alone.
pub fn mul_nuw_large_factor<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    given(a.is_negative(), b.min().is_zero().select(zeros_at(a.zeros()), a))
}

/// The product is at least as far below zero as the negative factor is.
pub fn mul_nsw_away_from_zero<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let up_to = |x: KnownBits<W>| spanning(x.max().sign_bit(), x.max());
    (a.is_negative() & is_positive(b)).select(up_to(a), given(is_positive(a) & b.is_negative(), up_to(b)))
}

pub fn mulhu_spare_trailing_zeros<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    zeros_at(below(excess(a.max().trailing_zeros() + b.max().trailing_zeros(), width_of(a.max()))))
}

pub fn mulhu_units<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let one = a.ones().one();
    let by_all_ones = given((!b.ones()).is_zero() & !a.min().is_zero(), difference(a, KnownBits::constant(one)));
    (a.max().ule(one) | b.max().ule(one)).select(KnownBits::constant(one.zero()), by_all_ones)
}

/// A negative factor reads as 2^N too large, which adds the other to the unsigned high half.
pub fn mulhs_from_unsigned<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let high = spanning(a.min().mul_high(b.min()), a.max().mul_high(b.max()));
    let high = a.is_negative().select(difference(high, b), high);
    given(has_sign(a) & has_sign(b), b.is_negative().select(difference(high, a), high))
}

pub fn mulhs_positive_power<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let (power, width) = (b.ones(), width_of(b.ones()));
    let by = (width - power.trailing_zeros()).umin(width - width.one());
    given(b.is_constant() & is_power(power) & !b.is_negative(), shifted_right_signed(a, by))
}

pub fn square_magnitude<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
    let furthest = any_magnitude_max(a);
    given(length(furthest).ule(width_of(furthest) >> 1), spanning(furthest.zero(), furthest * furthest))
}

pub fn umul_overflow_by_division<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let overflows = |x: W, y: W| !x.is_zero() & x.all_ones().udiv(x).ult(y);
    truth(overflows(a.min(), b.min()), !overflows(a.max(), b.max()))
}

pub fn smul_overflow_wide_corners<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let (low, high) = corner_products(signed_ends(a), signed_ends(b));
    let always = !is_narrow(high) & high.0.is_negative() | !is_narrow(low) & !low.0.is_negative();
    truth(always, is_narrow(low) & is_narrow(high))
}

pub fn sadd_overflow_ends<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let wraps = |x: W, y: W| (((x + y) ^ x) & ((x + y) ^ y)).is_negative();
    let (low_wraps, high_wraps) = (wraps(a.signed_min(), b.signed_min()), wraps(a.signed_max(), b.signed_max()));
    let always = low_wraps & !a.signed_min().is_negative() | high_wraps & a.signed_max().is_negative();
    truth(always, !low_wraps & !high_wraps)
}

/// The divisor is not zero, so it is at least its lowest possible bit.
pub fn udiv_even_divisor<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    at_most_bits(excess(length(a.max()), b.max().trailing_zeros()))
}

pub fn udiv_goes_once<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    given(b.max().ule(a.min()) & (a.max() >> 1).ult(b.min()), KnownBits::constant(a.ones().one()))
}

pub fn udiv_two_divisors<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let by = |divisor| spanning(a.min().udiv(divisor), a.max().udiv(divisor));
    given(!b.min().is_zero() & is_power(b.unknown()), by(b.min()).join(by(b.max())))
}

/// With no remainder, the least quotient rounds up.
pub fn udiv_exact_rounds_up<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let one = a.ones().one();
    let (least, greatest) = ((a.min() - one).udiv(b.max()) + one, a.max().udiv(b.min()));
    given(!a.min().is_zero() & !b.min().is_zero(), spanning(least.umin(greatest), least.umax(greatest)))
}

/// An exact quotient is zero only if the dividend is.
pub fn sdiv_exact_unlike_signs<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    given(a.is_negative() & b.is_non_negative() | is_positive(a) & b.is_negative(), ones_at(a.ones().sign_bit()))
}

/// An odd number is its own inverse modulo 8.
pub fn sdiv_exact_modulo_eight<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let digits = (a.unknown() | b.unknown()).trailing_zeros().umin(a.ones().constant(3));
    given(b.ones().bit(0), only(KnownBits::constant(a.ones() * b.ones()), below(digits)))
}

pub fn sdiv_both_negative<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let greatest = magnitude_max(a).udiv(-b.max());
    given(a.is_negative() & b.is_negative(), at_most_bits(length(greatest).umin(width_of(greatest) - greatest.one())))
}

pub fn sdiv_negative_constants<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let lowest = a.ones().sign_bit();
    let by_lowest = a.contains(lowest).select(at_most_bits(lowest.one()), KnownBits::constant(lowest.zero()));
    (!b.ones()).is_zero().select(negated(a), given(is_exactly(b, lowest), by_lowest))
}

/// A divisor with its top bit set goes in at most once.
pub fn urem_large_divisor<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    given(b.is_negative(), a.max().ult(b.min()).select(a, a.join(difference(a, b))))
}

/// What is left after at least one subtraction is below half the dividend.
pub fn urem_halves_the_dividend<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let twos = zeros_at(below(a.max().trailing_zeros().umin(b.max().trailing_zeros())));
    twos.meet(given(b.max().ule(a.min()), spanning(a.max().zero(), a.max() >> 1)))
}

pub fn srem_constant_divisor<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let size = b.ones().abs();
    let divides = is_power(size) & size.trailing_zeros().ule(a.max().trailing_zeros());
    let natural = given(a.is_non_negative(), spanning(size.zero(), size - size.one()));
    given(b.is_constant() & !size.is_zero(), divides.select(KnownBits::constant(size.zero()), natural))
}

pub fn srem_one_negative_period<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let ([low, high], divisor) = (signed_ends(a), b.ones());
    let is_one_period =
        a.is_negative() & b.is_constant() & is_positive(b) & low.sdiv(divisor).equals(high.sdiv(divisor));
    given(is_one_period, spanning(low.srem(divisor), high.srem(divisor)))
}

/// A borrow is certain if two of its three causes are, and impossible if two are ruled out.
pub fn sub_ripple_borrow<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let mut result = KnownBits::any(a.width());
    let [mut must_borrow, mut may_borrow] = [W::Bool::constant(false); 2];
    for at in 0..a.width() {
        let [a_zero, a_one, b_zero, b_one] = [a.zeros(), a.ones(), b.zeros(), b.ones()].map(|mask| mask.bit(at));
        let place = a.ones().one() << at;
        let is_known = (a_zero | a_one) & (b_zero | b_one) & !(must_borrow ^ may_borrow);
        result = is_known
            .select((a_one ^ b_one ^ must_borrow).select(result.with_ones(place), result.with_zeros(place)), result);
        must_borrow = a_zero & b_one | must_borrow & (a_zero | b_one);
        may_borrow = !a_one & !b_zero | may_borrow & (!a_one | !b_zero);
    }
    result
}

pub fn ashr_exact_between_amounts<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let last = b.max().umin(a.ones().trailing_zeros());
    let result = (0..a.width()).fold(KnownBits::empty(a.width()), |result, by| {
        let by = last.constant(by.into());
        (b.min().ule(by) & by.ule(last) & b.contains(by)).select(result.join(shifted_right_signed(a, by)), result)
    });
    given(b.min().ult(width_of(last)), result)
}

pub fn rotr_step_by_step<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let (mut result, mut turned) = (KnownBits::empty(a.width()), a);
    for by in 0..a.width() {
        result = b.contains(b.ones().constant(by.into())).select(result.join(turned), result);
        turned = turned.rearrange(|x| x >> 1 | x << (a.width() - 1));
    }
    given(b.max().ult(width_of(b.max())), result)
}

/// The sign stays, and so do its copies but for as many as the greatest amount.
pub fn shl_nsw_keeps_sign<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let width = width_of(a.ones());
    let low = zeros_at(below(a.max().trailing_zeros() + b.min()));
    let copies = excess(sign_bits(a), b.max()).umax(width.one());
    given(b.min().ult(width), low.meet(only(a, !below(width - copies))))
}

pub fn ctpop_bit_by_bit<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
    let (zero, one) = (a.ones().zero(), a.ones().one());
    let least = a.min().fold_ones(zero, |_| W::Bool::constant(true), |count, _| count + one);
    spanning(least, (0..a.width()).fold(zero, |count, at| count + a.zeros().bit(at).select(zero, one)))
}

pub fn ctlz_zero_poison_at_most<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
    let top = width_of(a.ones()) - a.ones().one();
    let by_lowest = given(!a.max().is_zero(), at_most_bits(length(top - a.max().trailing_zeros())));
    a.ones().is_zero().select(by_lowest, at_most_bits(length(a.ones().leading_zeros())))
}

pub fn range_sub_signed_ends<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    let wraps = |x: W, y: W| ((x ^ y) & (x ^ (x - y))).is_negative();
    let either_wraps = wraps(a.signed_min(), b.signed_max()) | wraps(a.signed_max(), b.signed_min());
    either_wraps
        .select(Range::any(a.width()), Range::new(a.signed_min() - b.signed_max(), a.signed_max() - b.signed_min()))
}

/// A constant factor stretches the range, which may wrap as long as it does not meet itself.
pub fn range_mul_scaled_span<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    let factor = b.first();
    let scaled = Range::new(a.first() * factor, a.last() * factor);
    (b.is_constant() & product_fits(a.span(), factor)).select(scaled, Range::any(a.width()))
}

pub fn range_mul_nsw_clamped_corners<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    let clamped = |x: Wide<W>| is_narrow(x).select(x.1, x.0.is_negative().select(x.1.sign_bit(), !x.1.sign_bit()));
    let (low, high) = corner_products([a.signed_min(), a.signed_max()], [b.signed_min(), b.signed_max()]);
    Range::new(clamped(low), clamped(high))
}

/// With a divisor that is not negative, a quotient lies between zero and the dividend over the least divisor.
pub fn range_sdiv_no_larger<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    let (zero, least) = (a.first().zero(), b.signed_min().smax(a.first().one()));
    let shrunk = Range::new(a.signed_min().sdiv(least).smin(zero), a.signed_max().sdiv(least).smax(zero));
    b.signed_min().is_negative().select(Range::any(a.width()), shrunk)
}

/// A run that is shorter than the divisor keeps its order, unless it passes a multiple.
pub fn range_urem_short_run<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    let divisor = b.first();
    let (low, high) = (a.min().urem(divisor), a.max().urem(divisor));
    let is_short = b.is_constant() & (a.max() - a.min()).ult(divisor) & low.ule(high);
    is_short.select(Range::new(low, high), Range::new(low.zero(), b.max() - low.one()))
}

/// A longer shift moves either end towards zero or -1.
pub fn range_ashr_ends<W: Word>(a: Range<W>, b: Range<W>) -> Range<W> {
    let (low, high) = (a.signed_min(), a.signed_max());
    Range::new(
        low.ashr(low.is_negative().select(b.min(), b.max())),
        high.ashr(high.is_negative().select(b.max(), b.min())),
    )
}
