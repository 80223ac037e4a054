//! The chain of carries in `x + y`, which sums, differences and comparisons share.

use soundbits_domain::{KnownBits, Word};

use crate::known_bits::bitwise::xor;

/// What is known of the carry into each place. Carries grow with the operands.
pub(super) fn carries<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let of = |x: W, y: W| (x + y) ^ x ^ y;
    KnownBits::from_masks(!of(a.max(), b.max()), of(a.min(), b.min()))
}

/// What is known of the bits in which `x + y` differs from `x`.
pub(super) fn flips<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    xor(b, carries(a, b))
}

/// The places where both bits are known to be alike, so the carry out does not depend on the carry in.
pub(super) fn cuts<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> W {
    a.zeros() & b.zeros() | a.ones() & b.ones()
}

/// The operand bits that fix the carries out of `places`. Each of those is a cut, or has its carry
/// in fixed too.
///
/// A carry out is the majority of three bits, so two that are known to agree free the third. A cut
/// has no fixed carry in, and needs both its bits, except at bit 0, where nothing ever comes in.
pub(super) fn fixing<W: Word>(places: W, a: KnownBits<W>, b: KnownBits<W>) -> [W; 2] {
    let (through, carries) = (!cuts(a, b), carries(a, b));
    [places & !(cuts(b, carries) & (through | places.one())), places & !(cuts(a, carries) & through)]
}
