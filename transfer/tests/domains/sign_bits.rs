use soundbits_domain::{Abstract, Domain, SignBits, SignBitsDomain};
use soundbits_transfer::meaning::add::neg;

use crate::best::{assert_best, words};

#[test]
fn every_rule_gives_the_best_result() {
    assert_best::<SignBitsDomain>();
}

#[test]
fn members_start_with_that_many_equal_digits() {
    for (width, count) in (1..=6).flat_map(|width| (1..=width).map(move |count| (width, count))) {
        let element = SignBitsDomain::parse(&format!("{count}:i{width}")).ok().unwrap();
        for value in words(width as u32) {
            let digits = format!("{:0width$b}", value.unsigned());
            let starts_with_run = ["0", "1"].iter().any(|digit| digits.starts_with(&digit.repeat(count)));
            assert_eq!(element.contains(value), starts_with_run, "{digits} in {element}");
        }
    }
}

#[test]
fn only_a_run_of_low_ones_has_members() {
    for payload in words(4) {
        let element = SignBits::from_words(4, [payload]);
        assert_eq!(words(4).any(|value| element.contains(value)), [0, 1, 3, 7].contains(&payload.unsigned()));
    }
}

#[test]
fn a_count_outside_the_width_is_refused() {
    for text in ["0:i8", "9:i8", "-1:i8", "3", "x:i8"] {
        assert!(SignBitsDomain::parse(text).is_err(), "{text}");
    }
}

#[test]
fn neg_wraps() {
    for value in words(8) {
        let outcome = neg(value);
        assert!(outcome.defined);
        assert_eq!(outcome.value.signed(), (value.signed() as i8).wrapping_neg().into());
    }
}
