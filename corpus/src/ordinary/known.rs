//! What the rules on known bits share. A count of bits is a word.

use soundbits_domain::{Abstract, Boolean, KnownBits, Word};

use super::words::{below, length};

/// `claim` where `condition` holds, and nothing known elsewhere.
pub fn given<W: Word>(condition: W::Bool, claim: KnownBits<W>) -> KnownBits<W> {
    condition.select(claim, KnownBits::any(claim.width()))
}

pub fn zeros_at<W: Word>(mask: W) -> KnownBits<W> {
    KnownBits::from_masks(mask, mask.zero())
}

pub fn ones_at<W: Word>(mask: W) -> KnownBits<W> {
    KnownBits::from_masks(mask.zero(), mask)
}

pub fn at_most_bits<W: Word>(count: W) -> KnownBits<W> {
    zeros_at(!below(count))
}

pub fn only<W: Word>(a: KnownBits<W>, mask: W) -> KnownBits<W> {
    KnownBits::from_masks(a.zeros() & mask, a.ones() & mask)
}

/// The high bits that both ends share. They may be signed, since ends of unlike signs share none.
pub fn spanning<W: Word>(low: W, high: W) -> KnownBits<W> {
    KnownBits::from_value(low, below(length(low ^ high)))
}

/// A one-bit result.
pub fn truth<W: Word>(always: W::Bool, never: W::Bool) -> KnownBits<W> {
    KnownBits::from_masks(W::from_bool(never), W::from_bool(always))
}

pub fn is_exactly<W: Word>(a: KnownBits<W>, value: W) -> W::Bool {
    a.is_constant() & a.ones().equals(value)
}

pub fn has_sign<W: Word>(a: KnownBits<W>) -> W::Bool {
    a.is_negative() | a.is_non_negative()
}

pub fn is_positive<W: Word>(a: KnownBits<W>) -> W::Bool {
    a.is_non_negative() & !a.ones().is_zero()
}

pub fn have_like_signs<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> W::Bool {
    a.is_negative() & b.is_negative() | a.is_non_negative() & b.is_non_negative()
}

pub fn signed_ends<W: Word>(a: KnownBits<W>) -> [W; 2] {
    [a.signed_min(), a.signed_max()]
}

/// For an operand whose sign is known.
pub fn magnitude_max<W: Word>(a: KnownBits<W>) -> W {
    a.is_negative().select(-a.min(), a.max())
}

pub fn any_magnitude_max<W: Word>(a: KnownBits<W>) -> W {
    a.signed_min().abs().umax(a.signed_max().abs())
}

/// The fewest copies of the sign that a member has, the sign included.
pub fn sign_bits<W: Word>(a: KnownBits<W>) -> W {
    (!a.zeros()).leading_zeros().umax((!a.ones()).leading_zeros()).umax(a.ones().one())
}

pub fn shifted_left<W: Word>(a: KnownBits<W>, by: W) -> KnownBits<W> {
    KnownBits::from_masks(a.zeros() << by | below(by), a.ones() << by)
}

pub fn shifted_right<W: Word>(a: KnownBits<W>, by: W) -> KnownBits<W> {
    KnownBits::from_masks(!(a.max() >> by), a.ones() >> by)
}

pub fn shifted_right_signed<W: Word>(a: KnownBits<W>, by: W) -> KnownBits<W> {
    KnownBits::from_masks(a.zeros().ashr(by), a.ones().ashr(by))
}

/// A carry is known where the least and the greatest sum agree on it.
pub fn sum<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let (least, greatest) = (a.min() + b.min(), a.max() + b.max());
    KnownBits::from_value(least, a.unknown() | b.unknown() | (least ^ greatest))
}

pub fn difference<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    !sum(!a, b)
}

pub fn negated<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
    difference(KnownBits::constant(a.ones().zero()), a)
}
