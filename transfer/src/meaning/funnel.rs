//! Funnel shifts and rotations. Every amount is defined, and counts modulo the width.

use soundbits_domain::{Outcome, Word};

use super::shift::in_range;

/// The amount that takes effect.
#[inline]
pub fn modulo_width<W: Word>(amount: W) -> W {
    let width = amount.constant(amount.width().into());
    if amount.width().is_power_of_two() { amount & (width - amount.one()) } else { amount.urem(width) }
}

/// [`fshl`], for an amount that is less than the width.
#[inline]
pub(crate) fn fshl_in_range<W: Word>(high: W, low: W, amount: W) -> Outcome<W> {
    Outcome::of(high << amount | low >> (amount.constant(amount.width().into()) - amount)).only_if(in_range(amount))
}

/// The high half of `high:low` after a left shift.
pub fn fshl<W: Word>(high: W, low: W, amount: W) -> Outcome<W> {
    Outcome::of(fshl_in_range(high, low, modulo_width(amount)).value)
}

/// The low half of `high:low` after a right shift.
pub fn fshr<W: Word>(high: W, low: W, amount: W) -> Outcome<W> {
    let amount = modulo_width(amount);
    Outcome::of(low >> amount | high << (amount.constant(amount.width().into()) - amount))
}

/// Rotates left.
pub fn rotl<W: Word>(x: W, amount: W) -> Outcome<W> {
    fshl(x, x, amount)
}

/// Rotates right.
pub fn rotr<W: Word>(x: W, amount: W) -> Outcome<W> {
    fshr(x, x, amount)
}
