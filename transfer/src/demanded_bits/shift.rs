//! Shifts. The demand moves the other way, by every amount that the known bits allow.

use soundbits_domain::{Boolean, Demanded, Exact, KnownBits, Word};

use crate::known_bits::shift as forward;

/// The demand, shifted right.
pub fn shl<W: Word>(demand: Exact<W>, _: KnownBits<W>, amount: KnownBits<W>) -> Demanded<W, 2> {
    with_amount(demand, forward::lshr(KnownBits::constant(demand.word()), amount).max())
}

/// The flag survives if no free bit is shifted out.
pub fn shl_nuw<W: Word>(demand: Exact<W>, a: KnownBits<W>, amount: KnownBits<W>) -> Demanded<W, 2> {
    flagged(shl(demand, a, amount), amount, W::leading_zeros)
}

/// The flags survive if no free bit is shifted out, or into the sign.
pub fn shl_nsw<W: Word>(demand: Exact<W>, a: KnownBits<W>, amount: KnownBits<W>) -> Demanded<W, 2> {
    flagged(shl(demand, a, amount), amount, |free| (free | free << 1).leading_zeros())
}

/// The demand, shifted left.
pub fn lshr<W: Word>(demand: Exact<W>, _: KnownBits<W>, amount: KnownBits<W>) -> Demanded<W, 2> {
    with_amount(demand, forward::shl(KnownBits::constant(demand.word()), amount).max())
}

/// The flag survives if no free bit is shifted out.
pub fn lshr_exact<W: Word>(demand: Exact<W>, a: KnownBits<W>, amount: KnownBits<W>) -> Demanded<W, 2> {
    flagged(lshr(demand, a, amount), amount, W::trailing_zeros)
}

/// Like [`lshr`], with the sign if a copy of it is demanded.
pub fn ashr<W: Word>(demand: Exact<W>, a: KnownBits<W>, amount: KnownBits<W>) -> Demanded<W, 2> {
    let [moved, _] = lshr(demand, a, amount).masks();
    with_amount(demand, demands_fill(demand, amount).select(moved | moved.sign_bit(), moved))
}

/// The flag survives if no free bit is shifted out.
pub fn ashr_exact<W: Word>(demand: Exact<W>, a: KnownBits<W>, amount: KnownBits<W>) -> Demanded<W, 2> {
    flagged(ashr(demand, a, amount), amount, W::trailing_zeros)
}

/// Whether a right shift can fill a demanded bit.
pub(super) fn demands_fill<W: Word>(demand: Exact<W>, amount: KnownBits<W>) -> W::Bool {
    let never_filled = forward::lshr(KnownBits::constant(demand.word().all_ones()), amount).ones();
    !(demand.word() & !never_filled).is_zero()
}

/// A bound on the amounts that are in range.
pub(super) fn greatest<W: Word>(amount: KnownBits<W>) -> W {
    let max = amount.max();
    max & max.constant((max.width().next_power_of_two() - 1).into())
}

/// The whole amount matters. If nothing is demanded it must still stay in range, which the bits
/// below the width's lowest one have no bearing on.
fn with_amount<W: Word>(demand: Exact<W>, value: W) -> Demanded<W, 2> {
    let in_range = value.all_ones() << value.width().trailing_zeros();
    Demanded::new([value, demand.word().is_zero().select(in_range, value.all_ones())])
}

/// Drops the flags unless the amount stays, and is within the `room` that the value's free bits leave.
fn flagged<W: Word>(demanded: Demanded<W, 2>, amount: KnownBits<W>, room: impl Fn(W) -> W) -> Demanded<W, 2> {
    let [free_in_value, free_in_amount] = demanded.masks().map(W::not);
    demanded.dropping_flags_if(!free_in_amount.is_zero() | room(free_in_value).ult(greatest(amount)))
}
