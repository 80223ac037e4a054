//! The native word's primitives, against plain wide integers with SMT-LIB's conventions.

use proptest::prelude::*;
use soundbits_domain::{Bits, MAX_WIDTH, Word};

/// Asserts that each word has `width` bits and equals its integer, reduced to those bits.
macro_rules! assert_words {
    ($width:expr, $context:expr; $($word:expr => $integer:expr,)*) => {$(
        let (word, expected) = ($word, ($integer as i128).rem_euclid(1 << $width) as u64);
        assert_eq!((word.width(), word.unsigned()), ($width, expected), "{} on {:?}", stringify!($word), $context);
    )*};
}

/// The word as an unsigned and as a signed integer.
fn integers(x: Bits) -> (i128, i128) {
    let unsigned = i128::from(x.unsigned());
    (unsigned, unsigned - (unsigned >> (x.width() - 1) << x.width()))
}

fn check_one(x: Bits) {
    let (width, (a, signed)) = (x.width(), integers(x));
    let set: Vec<u32> = (0..width).filter(|&place| a >> place & 1 == 1).collect();
    let (lowest, highest) = (set.first().copied(), set.last().copied());
    assert_words! { width, x;
        !x => -1 - a,
        -x => -a,
        x.abs() => signed.abs(),
        x.all_ones() => -1,
        x.sign_bit() => 1i128 << (width - 1),
        x.count_ones() => set.len(),
        x.trailing_zeros() => lowest.unwrap_or(width),
        x.leading_zeros() => highest.map_or(width, |place| width - 1 - place),
        x.lowest_one() => lowest.map_or(0, |place| 1i128 << place),
        x.highest_one() => highest.map_or(0, |place| 1i128 << place),
        x.fill_up() => lowest.map_or(0, |place| -1i128 << place),
        x.fill_down() => highest.map_or(0, |place| (2i128 << place) - 1),
        x.reverse_bits() => set.iter().map(|place| 1i128 << (width - 1 - place)).sum::<i128>(),
    }
    assert_eq!((i128::from(x.signed()), x.is_zero(), x.is_negative()), (signed, a == 0, signed < 0), "{x:?}");
    assert!((0..width).filter(|&place| x.bit(place)).eq(set.iter().copied()), "{x:?}");
}

/// The operations that take a plain number: a width, a place or an amount.
fn check_with_number(x: Bits, number: u32) {
    let (width, (a, signed)) = (x.width(), integers(x));
    assert_words! { width, (x, number);
        x << number => a << number.min(width),
        x >> number => a >> number.min(width),
    }
    let wider = width + number % (MAX_WIDTH + 1 - width);
    assert_words! { wider, (x, number); x.zext(wider) => a, x.sext(wider) => signed, }
    let cut = number % width;
    assert_words! { width - cut, (x, number); x.trunc(width - cut) => a, x.extract(cut, width - cut) => a >> cut, }
    if cut > 0 {
        assert_words! { width, (x, number); x.extract(cut, width - cut).concat(x.trunc(cut)) => a, }
    }
}

fn check_two(x: Bits, y: Bits) {
    let (width, (a, signed_a), (b, signed_b)) = (x.width(), integers(x), integers(y));
    let amount = b.min(width.into());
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
        x.mul_high(y) => (a as u128 * b as u128) >> width,
        x.mul_high_signed(y) => (signed_a * signed_b) >> width,
        x.udiv(y) => a.checked_div(b).unwrap_or(-1),
        x.urem(y) => a.checked_rem(b).unwrap_or(a),
        x.sdiv(y) => signed_a.checked_div(signed_b).unwrap_or(if signed_a < 0 { 1 } else { -1 }),
        x.srem(y) => signed_a.checked_rem(signed_b).unwrap_or(signed_a),
        x.umin(y) => a.min(b),
        x.umax(y) => a.max(b),
        x.smin(y) => signed_a.min(signed_b),
        x.smax(y) => signed_a.max(signed_b),
    }
    let comparisons = [x.equals(y), x.ult(y), x.ule(y), x.slt(y), x.sle(y)];
    assert_eq!(comparisons, [a == b, a < b, a <= b, signed_a < signed_b, signed_a <= signed_b], "{x:?} and {y:?}");
}

fn check_all(words: &[Bits]) {
    for &x in words {
        check_one(x);
        (0..=MAX_WIDTH + 1).chain([u32::MAX]).for_each(|number| check_with_number(x, number));
        words.iter().for_each(|&y| check_two(x, y));
    }
}

#[test]
fn on_every_small_word() {
    for width in 1..=6 {
        check_all(&(0..1 << width).map(|value| Bits::new(width, value)).collect::<Vec<_>>());
    }
}

#[test]
fn on_edge_values_at_every_width() {
    for width in 1..=MAX_WIDTH {
        let centres = [0u64, width.into(), 64, 1 << 32, 1 << (width - 1)];
        let values = centres.into_iter().flat_map(|centre| [centre.wrapping_sub(1), centre, centre + 1]);
        check_all(&values.map(|value| Bits::new(width, value)).collect::<Vec<_>>());
    }
}

proptest! {
    #[test]
    fn on_random_words_at_every_width(x: u64, y: u64, shrink in 0..64u32) {
        for width in 1..=MAX_WIDTH {
            check_all(&[Bits::new(width, x), Bits::new(width, y) >> (shrink % width)]);
        }
    }

    #[test]
    fn a_loop_visits_set_bits_from_the_lowest_until_told_to_stop(width in 1..=MAX_WIDTH, value: u64, limit in 0..70u64) {
        let x = Bits::new(width, value);
        let visit = |seen: Bits, place| seen | x.one() << place;
        let seen = x.fold_ones(x.zero(), |seen| seen.count_ones().unsigned() < limit, visit);
        prop_assert_eq!(seen, (0..width).filter(|&place| x.bit(place)).take(limit as usize).fold(x.zero(), visit));
    }
}
