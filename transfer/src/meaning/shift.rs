//! Shifts.

use soundbits_domain::{Boolean, Outcome, Word};

/// Whether `amount` is less than the width. Any other amount gives poison.
#[inline]
pub fn in_range<W: Word>(amount: W) -> W::Bool {
    amount.ult(amount.constant(amount.width().into()))
}

/// Whether a left shift drops zeros only.
#[inline]
pub fn keeps_high_ones<W: Word>(x: W, amount: W) -> W::Bool {
    amount.ule(x.leading_zeros())
}

/// Whether a left shift drops only copies of the result's sign.
#[inline]
pub fn keeps_sign<W: Word>(x: W, amount: W) -> W::Bool {
    x.is_negative().select(amount.ult((!x).leading_zeros()), amount.ult(x.leading_zeros()))
}

/// Whether a right shift drops zeros only.
#[inline]
pub fn keeps_low_ones<W: Word>(x: W, amount: W) -> W::Bool {
    amount.ule(x.trailing_zeros())
}

/// `x << amount`.
pub fn shl<W: Word>(x: W, amount: W) -> Outcome<W> {
    Outcome::of(x << amount).only_if(in_range(amount))
}

/// `x << amount`, without unsigned overflow.
pub fn shl_nuw<W: Word>(x: W, amount: W) -> Outcome<W> {
    shl(x, amount).only_if(keeps_high_ones(x, amount))
}

/// `x << amount`, without signed overflow.
pub fn shl_nsw<W: Word>(x: W, amount: W) -> Outcome<W> {
    shl(x, amount).only_if(keeps_sign(x, amount))
}

/// `x << amount`, without overflow of either kind.
pub fn shl_nsw_nuw<W: Word>(x: W, amount: W) -> Outcome<W> {
    shl_nsw(x, amount).only_if(keeps_high_ones(x, amount))
}

/// `x >> amount`, filling with zeros.
pub fn lshr<W: Word>(x: W, amount: W) -> Outcome<W> {
    Outcome::of(x >> amount).only_if(in_range(amount))
}

/// A logical right shift that drops no set bit.
pub fn lshr_exact<W: Word>(x: W, amount: W) -> Outcome<W> {
    lshr(x, amount).only_if(keeps_low_ones(x, amount))
}

/// `x >> amount`, filling with the sign.
pub fn ashr<W: Word>(x: W, amount: W) -> Outcome<W> {
    Outcome::of(x.ashr(amount)).only_if(in_range(amount))
}

/// An arithmetic right shift that drops no set bit.
pub fn ashr_exact<W: Word>(x: W, amount: W) -> Outcome<W> {
    ashr(x, amount).only_if(keeps_low_ones(x, amount))
}
