use soundbits_domain::{Abstract, NonZero, NonZeroDomain};

use crate::best::{assert_best, words};

#[test]
fn every_rule_gives_the_best_result() {
    assert_best::<NonZeroDomain>();
}

#[test]
fn only_zero_is_left_out() {
    for value in words(4) {
        assert_eq!(NonZero::new(4, true).contains(value), value.unsigned() != 0);
        assert!(NonZero::any(4).contains(value));
    }
}
