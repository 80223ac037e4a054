//! The native words' primitives, against unbounded integers with SMT-LIB's conventions.

use num_bigint::BigInt;
use num_traits::{Euclid, Signed, Zero};
use proptest::prelude::*;
use soundbits_domain::{Bits, Bits128, MAX_WIDTH, Native, Word};

/// Asserts that each word has `width` bits and equals its integer, reduced to those bits.
macro_rules! assert_words {
    ($width:expr, $context:expr; $($word:expr => $integer:expr,)*) => {$(
        let (word, expected) = ($word, BigInt::from($integer).rem_euclid(&power($width)));
        assert_eq!((word.width(), word.to_u128().into()), ($width, expected), "{} on {:?}", stringify!($word), $context);
    )*};
}

fn power(exponent: u32) -> BigInt {
    BigInt::from(1) << exponent
}

/// The word as an unsigned and as a signed integer.
fn integers(x: impl Native) -> (BigInt, BigInt) {
    let unsigned = BigInt::from(x.to_u128());
    (unsigned.clone(), &unsigned - (&unsigned >> (x.width() - 1) << x.width()))
}

fn check_one(x: impl Native) {
    let (width, (a, signed)) = (x.width(), &integers(x));
    let set: Vec<u32> = (0..width).filter(|&place| a.bit(place.into())).collect();
    let (lowest, highest) = (set.first().copied(), set.last().copied());
    assert_words! { width, x;
        !x => -1i32 - a,
        -x => -a,
        x.abs() => signed.abs(),
        x.all_ones() => -1,
        x.sign_bit() => power(width - 1),
        x.count_ones() => set.len(),
        x.trailing_zeros() => lowest.unwrap_or(width),
        x.leading_zeros() => highest.map_or(width, |place| width - 1 - place),
        x.lowest_one() => lowest.map(power).unwrap_or_default(),
        x.highest_one() => highest.map(power).unwrap_or_default(),
        x.fill_up() => -lowest.map(power).unwrap_or_default(),
        x.fill_down() => power(highest.map_or(0, |place| place + 1)) - 1i32,
        x.reverse_bits() => set.iter().map(|place| power(width - 1 - place)).sum::<BigInt>(),
    }
    let wide: Bits128 = x.convert();
    assert_eq!(
        (&wide.signed().into(), x.is_zero(), x.is_negative()),
        (signed, a.is_zero(), signed.is_negative()),
        "{x:?}"
    );
    assert!((0..width).filter(|&place| x.bit(place)).eq(set.iter().copied()), "{x:?}");
}

/// The operations that take a plain number: a width, a place or an amount.
fn check_with_number<N: Native>(x: N, number: u32) {
    let (width, (a, signed)) = (x.width(), &integers(x));
    assert_words! { width, (x, number);
        x << number => a << number.min(width),
        x >> number => a >> number.min(width),
    }
    let wider = width + number % (N::WIDEST + 1 - width);
    assert_words! { wider, (x, number); x.zext(wider) => a.clone(), x.sext(wider) => signed.clone(), }
    let cut = number % width;
    assert_words! { width - cut, (x, number); x.trunc(width - cut) => a.clone(), x.extract(cut, width - cut) => a >> cut, }
    if cut > 0 {
        assert_words! { width, (x, number); x.extract(cut, width - cut).concat(x.trunc(cut)) => a.clone(), }
    }
}

fn check_two<N: Native>(x: N, y: N) {
    let (width, (a, signed_a), (b, signed_b)) = (x.width(), &integers(x), &integers(y));
    let amount = y.to_u128().min(width.into());
    assert_words! { width, (x, y);
        x & y => a & b,
        x | y => a | b,
        x ^ y => a ^ b,
        x + y => a + b,
        x - y => a - b,
        x * y => signed_a * signed_b,
        x << y => a << amount,
        x >> y => a >> amount,
        x.ashr(y) => signed_a >> amount,
        x.mul_high(y) => (a * b) >> width,
        x.mul_high_signed(y) => (signed_a * signed_b) >> width,
        x.udiv(y) => a.checked_div(b).unwrap_or((-1).into()),
        x.urem(y) => if b.is_zero() { a.clone() } else { a % b },
        x.sdiv(y) => signed_a.checked_div(signed_b).unwrap_or(if signed_a.is_negative() { 1 } else { -1 }.into()),
        x.srem(y) => if b.is_zero() { a.clone() } else { signed_a % signed_b },
        x.umin(y) => a.min(b).clone(),
        x.umax(y) => a.max(b).clone(),
        x.smin(y) => signed_a.min(signed_b).clone(),
        x.smax(y) => signed_a.max(signed_b).clone(),
    }
    let comparisons = [x.equals(y), x.ult(y), x.ule(y), x.slt(y), x.sle(y)];
    assert_eq!(comparisons, [a == b, a < b, a <= b, signed_a < signed_b, signed_a <= signed_b], "{x:?} and {y:?}");
}

/// On each type that has room.
fn check_all(width: u32, values: &[u128]) {
    fn check<N: Native>(width: u32, values: &[u128]) {
        let words = values.iter().filter(|_| width <= N::WIDEST).map(|&value| N::from_u128(width, value));
        for x in words.clone() {
            check_one(x);
            (0..=N::WIDEST + 1).chain([u32::MAX]).for_each(|number| check_with_number(x, number));
            words.clone().for_each(|y| check_two(x, y));
        }
    }
    check::<Bits>(width, values);
    check::<Bits128>(width, values);
}

#[test]
fn on_every_small_word() {
    for width in 1..=6 {
        check_all(width, &Vec::from_iter(0..1 << width));
    }
}

#[test]
fn on_edge_values_at_every_width() {
    for width in 1..=MAX_WIDTH {
        let centres = [0u128, width.into(), 64, 1 << 32, 1 << 64, 1 << (width - 1)];
        check_all(width, centres.map(|centre| [centre.wrapping_sub(1), centre, centre + 1]).as_flattened());
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(32))]

    #[test]
    fn on_random_words_at_every_width(x: u128, y: u128, shrink in 0..MAX_WIDTH) {
        for width in 1..=MAX_WIDTH {
            check_all(width, &[x, y >> (MAX_WIDTH - width) >> (shrink % width)]);
        }
    }

    #[test]
    fn a_loop_visits_set_bits_from_the_lowest_until_told_to_stop(value: u128, limit in 0..70u32) {
        for width in 1..=MAX_WIDTH {
            let x = Bits128::from_u128(width, value);
            let visit = |seen: Bits128, place| seen | x.one() << place;
            let seen = x.fold_ones(x.zero(), |seen| seen.popcount() < limit, visit);
            prop_assert_eq!(seen, (0..width).filter(|&place| x.bit(place)).take(limit as usize).fold(x.zero(), visit));
        }
    }
}
