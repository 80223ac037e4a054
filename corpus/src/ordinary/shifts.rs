//! Shifts and rotations.

use soundbits_domain::{Abstract, Boolean, KnownBits, Word};

use super::known::{given, only, shifted_left, shifted_right, shifted_right_signed};
use super::words::width_of;

/// An amount that would shift out a known one gives poison, and so does every greater one.
pub fn shl_nuw_each_amount<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    (0..a.width()).fold(KnownBits::empty(a.width()), |result, by| {
        let by = a.ones().constant(by.into());
        (by.ule(a.ones().leading_zeros()) & b.contains(by)).select(result.join(shifted_left(a, by)), result)
    })
}

pub fn lshr_each_amount<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let result = (0..a.width()).rfold(KnownBits::empty(a.width()), |result, by| {
        let by = a.ones().constant(by.into());
        b.contains(by).select(result.join(shifted_right(a, by)), result)
    });
    given(!result.is_empty(), result)
}

pub fn ashr_by_stages<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    (0..a.width().next_power_of_two().ilog2()).fold(a, |a, stage| {
        let shifted = shifted_right_signed(a, a.ones().one() << stage);
        b.ones().bit(stage).select(shifted, b.zeros().bit(stage).select(a, a.join(shifted)))
    })
}

pub fn rotl_each_amount<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let (width, limit) = (a.width(), width_of(a.ones()));
    let is_masked = width.is_power_of_two();
    let amount = if is_masked { only(b, limit - limit.one()) } else { b };
    let result = (0..width).fold(KnownBits::empty(width), |result, by| {
        let rotated = a.rearrange(|x| x << by | x >> (width - by));
        amount.contains(limit.constant(by.into())).select(result.join(rotated), result)
    });
    given(W::Bool::constant(is_masked) | b.max().ult(limit), result)
}
