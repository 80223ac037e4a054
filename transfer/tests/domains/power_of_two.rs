use soundbits_domain::{Abstract, Bits128, Domain, PowerOfTwo, PowerOfTwoDomain, Word};
use soundbits_transfer::meaning::bitwise::lowest_one;

use crate::best::{assert_best, words};

#[test]
fn every_rule_gives_the_best_result() {
    assert_best::<PowerOfTwoDomain>();
}

#[test]
fn members_have_as_many_bits_as_the_text_says() {
    for width in 1..=6 {
        for (body, counts) in [("strict", 1..=1), ("or-zero", 0..=1), ("any", 0..=width)] {
            let element = PowerOfTwoDomain::parse(&format!("{body}:i{width}")).ok().unwrap();
            for value in words(width) {
                assert_eq!(element.contains(value), counts.contains(&value.unsigned().count_ones()), "{element}");
            }
        }
        assert!(words(width).all(|value| !PowerOfTwo::empty(width).contains(value)));
    }
}

#[test]
fn one_bit_words_are_all_a_power_of_two_or_zero() {
    assert_eq!(PowerOfTwo::<Bits128>::any(1).to_string(), "or-zero:i1");
}

#[test]
fn lowest_one_keeps_the_first_set_bit() {
    for value in words(8) {
        let first = (0..8).map(|index| 1 << index).find(|bit| value.unsigned() & bit != 0);
        let outcome = lowest_one(value);
        assert!(outcome.defined);
        assert_eq!(outcome.value, Bits128::from_u128(8, first.unwrap_or(0)));
    }
}
