use itertools::iproduct;
use proptest::prelude::*;
use soundbits_domain::{Abstract, Bits128, KnownBits, Multiple, Operand, Word};
use soundbits_transfer::multiple::{choice, exact, register, wrapping};

use crate::best::words;
use crate::sweep::Sweep;

fn divides(base: u128, value: u128) -> bool {
    if base == 0 { value == 0 } else { value.is_multiple_of(base) }
}

fn of(base: u128, width: u32) -> Multiple<Bits128> {
    Multiple::of(Bits128::from_u128(width, base))
}

fn base(a: Multiple<Bits128>) -> u128 {
    a.base().unsigned()
}

fn known(pattern: &str) -> KnownBits<Bits128> {
    KnownBits::from_pattern(pattern).unwrap()
}

#[test]
fn members_are_the_multiples_among_the_integers() {
    for (base, value) in (1..=7).flat_map(|width| iproduct!(words(width), words(width))) {
        assert_eq!(Multiple::of(base).contains(value), divides(base.unsigned(), value.unsigned()), "{base} {value}");
    }
}

#[test]
fn join_is_the_greatest_common_divisor() {
    for (a, b) in (1..=7).flat_map(|width| iproduct!(words(width), words(width))) {
        let (x, y) = (a.unsigned(), b.unsigned());
        let greatest = (1..=x.max(y)).rfind(|&divisor| divides(divisor, x) && divides(divisor, y)).unwrap_or(0);
        assert_eq!(base(Multiple::of(a).join(Multiple::of(b))), greatest, "{x} {y}");
    }
}

/// Neighbouring Fibonacci numbers share no factor, and take Euclid the most steps.
#[test]
fn join_finishes_its_longest_runs() {
    for (small, large) in std::iter::successors(Some((1u128, 2u128)), |&(a, b)| Some((b, a.checked_add(b)?))) {
        let [a, b] = [small, large].map(|base| of(base, large.ilog2() + 1));
        assert_eq!([a.join(b), b.join(a)].map(base), [1, 1], "{small} {large}");
    }
}

proptest! {
    #[test]
    fn wide_neighbouring_multiples_join_to_their_base(factor in 2..=u128::from(u32::MAX), count: u32) {
        let value = factor * u128::from(count);
        prop_assert_eq!(base(of(value, 64).join(of(value + factor, 64))), factor);
        prop_assert_eq!([value, value + 1].map(|x| of(factor, 64).contains(Bits128::from_u128(64, x))), [true, false]);
    }
}

#[test]
fn every_rule_is_sound_at_small_widths() {
    register(&mut Sweep {
        widths: &[1, 2, 3, 4, 5],
        words: |width| words(width).collect(),
        check: |result, values| values.iter().all(|x| divides(base(Multiple::unpack(result)), x.unsigned())),
    });
}

#[test]
fn wrapping_keeps_only_the_power_of_two() {
    let (three, twelve, thousand) = (of(3, 16), of(12, 16), of(1000, 16));
    assert_eq!(base(wrapping::add(three, three)), 1);
    assert_eq!(base(wrapping::add(twelve, thousand)), 4);
    assert_eq!(base(wrapping::sub(thousand, thousand)), 8);
    assert_eq!(base(wrapping::mul(twelve, thousand)), 32);
    assert_eq!(base(wrapping::srem(thousand, twelve)), 4);
    assert_eq!(base(wrapping::shl(of(12, 8), known("000000?1"))), 8);
    assert_eq!(base(wrapping::sext(twelve, 64)), 4);
    assert_eq!(base(wrapping::trunc(thousand, 8)), 8);
    assert_eq!(base(wrapping::trunc(thousand, 3)), 0);
}

#[test]
fn an_operand_of_zero_cannot_wrap() {
    let (twelve, zero) = (of(12, 8), of(0, 8));
    assert_eq!([wrapping::add(twelve, zero), wrapping::add(zero, twelve)].map(base), [12, 12]);
    assert_eq!([wrapping::sub(twelve, zero), wrapping::sub(zero, twelve)].map(base), [12, 4]);
    assert_eq!(base(wrapping::shl(twelve, known("00000000"))), 12);
}

#[test]
fn without_wrapping_any_base_survives() {
    for width in [16, 33, 64] {
        let [three, twelve, thousand, other] = [3, 12, 1000, 1500].map(|base| of(base, width));
        let amount = KnownBits::from_value(Bits128::from_u128(width, 2), Bits128::from_u128(width, 1));
        assert_eq!(base(exact::add_nuw(three, twelve)), 3);
        assert_eq!(base(exact::sub_nuw(thousand, other)), 500);
        assert_eq!(base(exact::urem(other, twelve)), 12);
        assert_eq!(base(exact::mul_nuw(twelve, thousand)), 12_000);
        assert_eq!(base(exact::shl_nuw(three, amount)), 12);
        assert_eq!(base(exact::trunc_nuw(thousand, 10)), 1000);
        assert_eq!(base(choice::phi(thousand, other)), 500);
        assert_eq!(["1", "0", "?"].map(|bit| base(choice::select(known(bit), twelve, thousand))), [12, 1000, 4]);
    }
    assert_eq!(base(exact::zext(of(1000, 10), 64)), 1000);
}

#[test]
fn a_base_that_cannot_fit_leaves_only_zero() {
    assert_eq!(base(exact::mul_nuw(of(1000, 16), of(1000, 16))), 0);
    assert_eq!(base(exact::shl_nuw(of(12, 8), known("00000101"))), 0);
    assert_eq!(base(exact::trunc_nuw(of(1000, 16), 8)), 0);
}
