//! Shifts by an amount whose bits are partly known.

use soundbits_domain::{Boolean, KnownBits, SignBits, Word};

use crate::control::least_move;
use crate::known_bits::amount::last_amount;

/// Each place of the greatest amount in range costs one sign bit.
#[inline]
pub fn shl<W: Word>(a: SignBits<W>, amount: KnownBits<W>) -> SignBits<W> {
    SignBits::from_payload(!(!a.payload() << amount.greatest_up_to(last_amount(amount))))
}

/// Every element holds -1, which a shift leaves with only its new zeros. An amount of zero changes nothing.
#[inline]
pub fn lshr<W: Word>(a: SignBits<W>, amount: KnownBits<W>) -> SignBits<W> {
    let none = a.payload().zero();
    let unmoved = amount.min().is_zero().select(a.payload(), none);
    let moved = amount.max().is_zero().select(none, none.all_ones() >> least_move(amount));
    SignBits::from_payload(unmoved | moved)
}

/// Each place of the least amount adds one sign bit.
#[inline]
pub fn ashr<W: Word>(a: SignBits<W>, amount: KnownBits<W>) -> SignBits<W> {
    SignBits::from_payload(a.payload() >> amount.min())
}
