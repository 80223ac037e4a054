//! Case splits, which buy a rule precision with time.
//!
//! `110? / 0?11` lies between 12 / 7 and 13 / 3, which gives only `0???`. With the divisor's unknown bit fixed, it is
//! `0100` for 3 and `0001` for 7, and those join to `0?0?`.

use soundbits_domain::{Abstract, Boolean, KnownBits, Outcome, Word, contract};

/// What a two-operand operation means.
pub(super) trait Meaning<W: Word>: Fn(W, W) -> Outcome<W> + Copy {}
impl<W: Word, F: Fn(W, W) -> Outcome<W> + Copy> Meaning<W> for F {}

/// A two-operand rule.
pub(super) trait Rule<W: Word>: Fn(KnownBits<W>, KnownBits<W>) -> KnownBits<W> + Copy {}
impl<W: Word, F: Fn(KnownBits<W>, KnownBits<W>) -> KnownBits<W> + Copy> Rule<W> for F {}

/// Joins `rule` over the values of the operands' four highest unknown bits: sixteen cases at most.
#[inline]
pub(super) fn by_high_bits<W: Word>(meaning: impl Meaning<W>, rule: impl Rule<W>) -> impl Rule<W> {
    by_signs(meaning, by_signs(meaning, rule))
}

/// Joins `rule` over the values of the two highest unknown bits, so that it sees known signs.
#[inline]
pub(super) fn by_signs<W: Word>(meaning: impl Meaning<W>, rule: impl Rule<W>) -> impl Rule<W> {
    by_highest_bit(meaning, by_highest_bit(meaning, rule))
}

/// The highest unknown bit of either operand is zero or one. Fixing it narrows the bounds most.
#[inline]
fn by_highest_bit<W: Word>(meaning: impl Meaning<W>, rule: impl Rule<W>) -> impl Rule<W> {
    move |a: KnownBits<W>, b: KnownBits<W>| {
        let bit = (a.unknown() | b.unknown()).highest_one();
        let (in_a, in_b) = (bit & a.unknown(), bit & !a.unknown());
        let clear = contract::binary(meaning, rule, a.with_zeros(in_a), b.with_zeros(in_b));
        let set = || contract::binary(meaning, rule, a.with_ones(in_a), b.with_ones(in_b));
        let settled = bit.is_zero() | clear.known().is_zero();
        clear.join(settled.branch(|| KnownBits::empty(clear.width()), set))
    }
}
