//! Rules in the style of a compiler's, with counts of bits and no contracts, need no proof script.

use soundbits_domain::{Boolean, KnownBits, Word};
use soundbits_verify::Rule;
use soundbits_verify::prove::Verdict;

use crate::support::verdicts;

fn low_mask<W: Word>(count: W) -> W {
    !(count.all_ones() << count)
}

fn high_mask<W: Word>(count: W) -> W {
    !(count.all_ones() >> count)
}

/// The factors' trailing zeros add up, and above them the product has as many known bits as the
/// factor with fewer. It is no greater than the product of the maxima, if that fits.
fn mul<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let [(a_known, a_zeros), (b_known, b_zeros)] =
        [a, b].map(|factor| (factor.unknown().trailing_zeros(), factor.max().trailing_zeros()));
    let known = a_zeros + b_zeros + (a_known - a_zeros).umin(b_known - b_zeros);
    let bottom = (a.ones() & low_mask(a_known)) * (b.ones() & low_mask(b_known));
    let leading = a.max().mul_high(b.max()).is_zero().select((a.max() * b.max()).leading_zeros(), known.zero());
    KnownBits::from_value(bottom, !low_mask(known)).with_zeros(high_mask(leading))
}

/// The dividend's bits under the divisor's trailing zeros.
fn kept_bits<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    a.rearrange(|bits| bits & low_mask(b.max().trailing_zeros()))
}

fn is_power_of_two<W: Word>(b: KnownBits<W>) -> W::Bool {
    b.is_constant() & b.ones().count_ones().equals(b.ones().one())
}

fn urem<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let leading = a.max().leading_zeros().umax(b.max().leading_zeros());
    kept_bits(a, b).with_zeros(is_power_of_two(b).select(-b.ones(), high_mask(leading)))
}

/// A remainder that is not zero has the dividend's sign, and as many copies of it as either operand.
fn srem<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let (low, none) = (kept_bits(a, b), a.ones().zero());
    let sign_bits = |x: KnownBits<W>| (!x.zeros()).leading_zeros().umax((!x.ones()).leading_zeros());
    let high = is_power_of_two(b).select(-b.ones(), high_mask(sign_bits(a).umax(sign_bits(b))));
    let divides = is_power_of_two(b) & (a.max() & !high).is_zero();
    low.with_zeros((a.is_non_negative() | divides).select(high, none))
        .with_ones((a.is_negative() & !low.ones().is_zero()).select(high, none))
}

fn assert_proved(rule: Rule) {
    assert_eq!(verdicts(rule, &[1, 4, 13, 64]), vec![Verdict::Proved; 4]);
}

#[test]
fn a_new_mul_is_proved() {
    assert_proved(variant!("mul", |a, b| mul(a, b)));
}

#[test]
fn a_new_urem_is_proved() {
    assert_proved(variant!("urem", |a, b| urem(a, b)));
}

#[test]
fn a_new_srem_is_proved() {
    assert_proved(variant!("srem", |a, b| srem(a, b)));
}
