//! A base that two values share.

use soundbits_domain::{Abstract, Boolean, Multiple, Outcome, Word, contract};

/// Both operands, as multiples of their greatest common divisor. Checking that divisor is far
/// easier to prove than finding it.
#[inline]
pub(super) fn in_common<W: Word>(a: Multiple<W>, b: Multiple<W>) -> [Multiple<W>; 2] {
    let divisor = contract::guess(Multiple::join, a, b);
    [weakened(a, divisor), weakened(b, divisor)]
}

/// `a` as a multiple of `divisor`, if it is one.
#[inline]
#[contract(|x, _| Outcome::of(x))]
fn weakened<W: Word>(a: Multiple<W>, divisor: Multiple<W>) -> Multiple<W> {
    or_any(divisor.contains(a.base()), divisor)
}

/// The base of both, for operands from [`in_common`].
#[inline]
pub(super) fn shared<W: Word>(a: Multiple<W>, b: Multiple<W>) -> Multiple<W> {
    or_any(a.base().equals(b.base()), a)
}

#[inline]
fn or_any<W: Word>(holds: W::Bool, a: Multiple<W>) -> Multiple<W> {
    Multiple::of(holds.select(a.base(), a.base().one()))
}
