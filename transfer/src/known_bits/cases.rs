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

/// Joins `rule` over the signs, and over the divisor's three lowest unknown bits: 32 cases at most. Those decide what it divides.
#[inline]
pub(super) fn by_low_divisor_bits<W: Word>(meaning: impl Meaning<W>, rule: impl Rule<W>) -> impl Rule<W> {
    let low = |a: KnownBits<W>, b: KnownBits<W>| {
        let (in_a, in_b) =
            (b.is_constant().select(a.unknown().highest_one(), a.min().zero()), b.unknown().lowest_one());
        (in_a | in_b, in_a, in_b)
    };
    by_signs(meaning, by_bit(meaning, low, by_bit(meaning, low, by_bit(meaning, low, rule))))
}

/// Fixing the highest unknown bit of either operand narrows the bounds most.
#[inline]
fn by_highest_bit<W: Word>(meaning: impl Meaning<W>, rule: impl Rule<W>) -> impl Rule<W> {
    let highest = |a: KnownBits<W>, b: KnownBits<W>| {
        let bit = (a.unknown() | b.unknown()).highest_one();
        (bit, bit & a.unknown(), bit & !a.unknown())
    };
    by_bit(meaning, highest, rule)
}

/// An unknown bit is zero or one. `choose` gives it, if there is any, and then again for the operand that has it, with zero for the other.
#[inline]
fn by_bit<W: Word>(
    meaning: impl Meaning<W>,
    choose: impl Fn(KnownBits<W>, KnownBits<W>) -> (W, W, W) + Copy,
    rule: impl Rule<W>,
) -> impl Rule<W> {
    move |a: KnownBits<W>, b: KnownBits<W>| {
        let (bit, in_a, in_b) = choose(a, b);
        let clear = contract::binary(meaning, rule, a.with_zeros(in_a), b.with_zeros(in_b));
        let set = || contract::binary(meaning, rule, a.with_ones(in_a), b.with_ones(in_b));
        let settled = bit.is_zero() | clear.known().is_zero();
        clear.join(settled.branch(|| KnownBits::empty(clear.width()), set))
    }
}
