//! The text form of known bits.

use proptest::prelude::*;
use soundbits_domain::{Abstract, Bits, KnownBits, PatternError, Word};

fn parse(text: &str) -> Result<KnownBits<Bits>, PatternError> {
    text.parse()
}

#[test]
fn the_high_bit_comes_first_and_the_length_is_the_width() {
    let value = parse("001?").unwrap();
    assert_eq!((value.width(), value.zeros().unsigned(), value.ones().unsigned()), (4, 0b1100, 0b0010));
}

#[test]
fn other_spellings_give_the_same_value() {
    for text in ["01xX", "0b01??", "01_??", "0b_0_1x?_"] {
        assert_eq!(parse(text).unwrap().to_string(), "01??", "{text}");
    }
}

#[test]
fn bad_text_is_refused_with_its_cause() {
    use PatternError::{BadCharacter, NoDigits, TooWide};
    let too_wide = "?".repeat(65);
    for (text, error, message) in [
        ("", NoDigits, "at least one bit"),
        ("0b", NoDigits, "at least one bit"),
        ("__", NoDigits, "at least one bit"),
        (&too_wide, TooWide(64), "at most 64 bits"),
        ("012", BadCharacter('2'), "'2'"),
        ("0 1", BadCharacter(' '), "' '"),
        ("0b0b1", BadCharacter('b'), "'b'"),
        ("1é", BadCharacter('é'), "'é'"),
        ("empty", BadCharacter('e'), "'e'"),
    ] {
        assert_eq!(parse(text), Err(error), "{text}");
        assert!(error.to_string().contains(message), "{error}");
    }
}

#[test]
fn any_conflict_prints_as_empty() {
    let conflict = Bits::new(4, 0b0100);
    assert_eq!(parse("01?1").unwrap().with_zeros(conflict).to_string(), "empty");
    assert_eq!(KnownBits::<Bits>::empty(64).to_string(), "empty");
}

proptest! {
    #[test]
    fn a_pattern_prints_as_it_was_read(text in "[01?]{1,64}") {
        prop_assert_eq!(parse(&text).unwrap().to_string(), text);
    }

    #[test]
    fn separators_do_not_count_towards_the_width(text in "([01?]{8}_){8}") {
        prop_assert_eq!(parse(&text).unwrap().to_string(), text.replace('_', ""));
    }

    #[test]
    fn a_constant_is_its_word_in_binary(width in 1..=64u32, value: u64) {
        let word = Bits::new(width, value);
        prop_assert_eq!(parse(&word.to_string()), Ok(KnownBits::constant(word)));
    }
}
