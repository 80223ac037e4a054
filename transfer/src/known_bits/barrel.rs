//! The barrel shifter behind every shift, rotation and funnel shift.
//!
//! Like the circuit, it takes the amount a bit at a time. A stage shifts by that bit's weight if the bit is one, and
//! keeps what both ways agree on if it is unknown. So n stages join all 2^n amounts. For `00000011 << ?1`:
//!
//! ```text
//! 00000011
//! 00000110    bit 0 is one: shift by 1
//! 000????0    bit 1 is unknown: what 00000110 and 00011000 agree on
//! ```

use soundbits_domain::{Abstract, Boolean, KnownBits, Outcome, Word, contract};

use super::amount::{stage_count, stages};

/// `a` shifted left by each member of `amount` up to `greatest`, which is one of them.
///
/// `any` covers all the amounts so far, and `capped` those that do not exceed the same bits of `greatest`. Where
/// `greatest` has a one, a zero in the amount lifts the cap on the bits below: up to `10` there are `10` and all of `0?`.
#[inline]
#[contract(capped_shift)]
pub(super) fn barrel<W: Word>(a: KnownBits<W>, amount: KnownBits<W>, greatest: W) -> KnownBits<W> {
    let (mut any, mut capped) = (a, a);
    for index in stages(amount) {
        let shifted = stage(capped, amount, index);
        let raised = amount.ones().bit(index).select(shifted, either(shifted, any));
        capped = greatest.bit(index).select(raised, capped);
        any = stage(any, amount, index);
    }
    capped
}

/// One stage. It does not mention the width, so many widths share its proof.
#[inline]
#[contract(|x, amount| Outcome::of(shifted_at(index, x, amount)))]
fn stage<W: Word>(a: KnownBits<W>, amount: KnownBits<W>, index: u32) -> KnownBits<W> {
    let weight = 1 << index;
    by_bit(amount, index, a, KnownBits::from_masks(!(a.max() << weight), a.min() << weight))
}

/// Like [`stage`], filling from `low`.
#[inline]
#[contract(|high, low, amount: W| Outcome::of(amount.bit(index).select(funnel(high, low, index, amount.width()), high)))]
pub(super) fn funnel_stage<W: Word>(
    high: KnownBits<W>,
    low: KnownBits<W>,
    amount: KnownBits<W>,
    index: u32,
) -> KnownBits<W> {
    let shifted = |high, low| funnel(high, low, index, amount.width());
    let shifted = KnownBits::from_masks(shifted(high.zeros(), low.zeros()), shifted(high.ones(), low.ones()));
    by_bit(amount, index, high, shifted)
}

/// `clear` or `set`, as a bit of `amount` says, or what both know.
#[inline]
fn by_bit<W: Word>(amount: KnownBits<W>, index: u32, clear: KnownBits<W>, set: KnownBits<W>) -> KnownBits<W> {
    amount.zeros().bit(index).select(clear, amount.ones().bit(index).select(set, either(clear, set)))
}

/// What both know. It is their join unless one is empty, and saves the test for that.
#[inline]
fn either<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    KnownBits::from_masks(a.zeros() & b.zeros(), a.ones() & b.ones()).with_witness(a.witness())
}

/// The circuit on concrete words: a shift by the low bits of `amount`, which do not exceed those of `greatest`.
fn capped_shift<W: Word>(x: W, amount: W, greatest: W) -> Outcome<W> {
    let count = stage_count(KnownBits::constant(amount));
    let [low, cap] = [amount, greatest].map(|word| word.trunc(count.max(1)));
    Outcome::of((0..count).fold(x, |x, index| shifted_at(index, x, amount))).only_if(low.ule(cap))
}

fn shifted_at<W: Word>(index: u32, x: W, amount: W) -> W {
    amount.bit(index).select(x << (1 << index), x)
}

#[inline]
fn funnel<W: Word>(high: W, low: W, index: u32, width: u32) -> W {
    high << (1 << index) | low >> (width - (1 << index))
}
