//! The barrel shifter behind every shift, rotation and funnel shift.

use core::ops::Range;

use soundbits_domain::{Abstract, Boolean, Exact, KnownBits, MAX_WIDTH, Outcome, Word, contract};

use super::alternatives::by_sign;
use crate::meaning::shift::{ashr, lshr, shl};

/// The best result of a left shift by each member of `amount` that is at most `limit`, and in range.
#[inline]
pub(super) fn shl_up_to<W: Word>(a: KnownBits<W>, amount: KnownBits<W>, limit: W) -> KnownBits<W> {
    contract::ternary(limited(shl), shl_limited, a, amount, KnownBits::constant(limit))
}

/// Like [`shl_up_to`], for a logical right shift.
#[inline]
pub(super) fn lshr_up_to<W: Word>(a: KnownBits<W>, amount: KnownBits<W>, limit: W) -> KnownBits<W> {
    contract::ternary(limited(lshr), lshr_limited, a, amount, KnownBits::constant(limit))
}

/// Like [`shl_up_to`], for an arithmetic right shift.
#[inline]
pub(super) fn ashr_up_to<W: Word>(a: KnownBits<W>, amount: KnownBits<W>, limit: W) -> KnownBits<W> {
    contract::ternary(limited(ashr), ashr_limited, a, amount, KnownBits::constant(limit))
}

/// The meaning of `shift`, with a third operand that the amount may not exceed.
#[inline]
fn limited<W: Word>(shift: impl Fn(W, W) -> Outcome<W>) -> impl Fn(W, W, W) -> Outcome<W> {
    move |x, amount, limit| shift(x, amount).only_if(amount.ule(limit))
}

/// The greatest amount that is in range.
#[inline]
pub(crate) fn last_amount<W: Word>(amount: KnownBits<W>) -> W {
    W::new(amount.width(), (amount.width() - 1).into())
}

/// The greatest member that is at most `limit`, if any is. Its unknown bits copy the room above the
/// least member. Once they pass over a bit of that room, all the lower ones fit.
#[inline]
pub(crate) fn greatest_up_to<W: Word>(a: KnownBits<W>, limit: W) -> W {
    let room = limit - a.min();
    a.min() | a.unknown() & (room | (room & a.known()).fill_down())
}

/// A negative word shifts as the complement of its complement, which is not negative.
#[inline]
fn ashr_limited<W: Word>(a: KnownBits<W>, amount: KnownBits<W>, limit: KnownBits<W>) -> KnownBits<W> {
    let limit = limit.max().umin(last_amount(amount));
    let moved = |a: KnownBits<W>, amount| a.rearrange(|bits| bits.ashr(amount));
    let by_one_amount = || by_least_amount(ashr, moved, a, amount).only_if(amount.min().ule(limit));
    let by_any_amount = || by_sign(a, |a| lshr_up_to(a, amount, limit), |a| !lshr_up_to(!a, amount, limit));
    let second_least = amount.min() | amount.unknown().lowest_one();
    (amount.is_constant() | limit.ult(second_least)).branch(by_one_amount, by_any_amount)
}

/// A left shift, in a mirror.
#[inline]
fn lshr_limited<W: Word>(a: KnownBits<W>, amount: KnownBits<W>, limit: KnownBits<W>) -> KnownBits<W> {
    shl_up_to(a.rearrange(W::reverse_bits), amount, limit.max()).rearrange(W::reverse_bits)
}

/// A constant amount needs no stages.
#[inline]
fn shl_limited<W: Word>(a: KnownBits<W>, amount: KnownBits<W>, limit: KnownBits<W>) -> KnownBits<W> {
    let limit = limit.max().umin(last_amount(amount));
    let moved = |a: KnownBits<W>, amount: W| KnownBits::from_masks(!(a.max() << amount), a.min() << amount);
    let by_one_amount = || by_least_amount(shl, moved, a, amount);
    let by_any_amount =
        || contract::ternary(by_stages, barrel, a, amount, KnownBits::constant(greatest_up_to(amount, limit)));
    amount.is_constant().branch(by_one_amount, by_any_amount).only_if(amount.min().ule(limit))
}

/// `rule`, for when the least amount is the only one.
#[inline]
fn by_least_amount<W: Word>(
    meaning: impl Fn(W, W) -> Outcome<W>,
    rule: impl Fn(KnownBits<W>, W) -> KnownBits<W>,
    a: KnownBits<W>,
    amount: KnownBits<W>,
) -> KnownBits<W> {
    let least = Exact::new(amount.min()).with_witness(amount.witness());
    contract::mixed(meaning, |a, amount: Exact<W>| rule(a, amount.word()), a, least)
}

/// What [`barrel`] is sound for: a shift by the low bits of `amount`, which do not exceed those of `greatest`.
fn by_stages<W: Word>(x: W, amount: W, greatest: W) -> Outcome<W> {
    let stages = stages(KnownBits::constant(amount));
    let [low, cap] = [amount, greatest].map(|word| word.trunc(stages.end.max(1)));
    Outcome::of(stages.fold(x, |x, index| by_stage(x, amount, index))).only_if(low.ule(cap))
}

fn by_stage<W: Word>(x: W, amount: W, index: u32) -> W {
    amount.bit(index).select(x << (1 << index), x)
}

/// Takes the amount's bits one stage at a time, lowest first. `any` covers all the amounts so far,
/// and `capped` those that do not exceed the same bits of `greatest`: a zero where `greatest` has a
/// one lifts the cap on the bits below it.
#[inline]
fn barrel<W: Word>(a: KnownBits<W>, amount: KnownBits<W>, greatest: KnownBits<W>) -> KnownBits<W> {
    let step = |(any, capped): (KnownBits<W>, KnownBits<W>), index: u32| {
        let shifted = shl_stage(capped, amount, index);
        let raised = amount.ones().bit(index).select(shifted, either(shifted, any));
        (shl_stage(any, amount, index), greatest.max().bit(index).select(raised, capped))
    };
    // With a fixed bound the loop is unrolled, and each stage shifts by a constant.
    (0..MAX_WIDTH.ilog2()).take_while(|index| stages(amount).contains(index)).fold((a, a), step).1
}

/// One bit of the amount: shifts `a` by its weight, or does not, or joins both. It does not mention
/// the width, so many widths share its proof.
#[inline]
fn shl_stage<W: Word>(a: KnownBits<W>, amount: KnownBits<W>, index: u32) -> KnownBits<W> {
    let meaning = |x, amount| Outcome::of(by_stage(x, amount, index));
    let rule = |a: KnownBits<W>, amount| {
        by_bit(amount, index, a, KnownBits::from_masks(!(a.max() << (1 << index)), a.min() << (1 << index)))
    };
    contract::binary(meaning, rule, a, amount)
}

/// Like [`shl_stage`], filling from `low`.
#[inline]
pub(super) fn stage<W: Word>(high: KnownBits<W>, low: KnownBits<W>, amount: KnownBits<W>, index: u32) -> KnownBits<W> {
    let funnel = |high: W, low: W| high << (1 << index) | low >> (amount.width() - (1 << index));
    let meaning = |high, low, amount: W| Outcome::of(amount.bit(index).select(funnel(high, low), high));
    let rule = |high: KnownBits<W>, low: KnownBits<W>, amount| {
        let shifted = KnownBits::from_masks(funnel(high.zeros(), low.zeros()), funnel(high.ones(), low.ones()));
        by_bit(amount, index, high, shifted)
    };
    contract::ternary(meaning, rule, high, low, amount)
}

/// `clear` or `set`, as a bit of `amount` says, or what both know.
#[inline]
fn by_bit<W: Word>(amount: KnownBits<W>, index: u32, clear: KnownBits<W>, set: KnownBits<W>) -> KnownBits<W> {
    amount.zeros().bit(index).select(clear, amount.ones().bit(index).select(set, either(clear, set)))
}

/// The bits that an amount in range can have set.
#[inline]
pub(super) fn stages<W: Word>(amount: KnownBits<W>) -> Range<u32> {
    0..amount.width().next_power_of_two().ilog2()
}

/// What both know. It is their join unless one is empty, and saves the test for that.
#[inline]
fn either<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    KnownBits::from_masks(a.zeros() & b.zeros(), a.ones() & b.ones()).with_witness(a.witness())
}
