//! Wrong claims that a value is not zero.

use soundbits_domain::{Abstract, KnownBits, NonZero, Word};

/// LLVM r124188: two non-negative operands have a non-zero sum. It cannot wrap to zero, but both may be zero.
pub fn add_forgets_zeros<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> NonZero<W> {
    NonZero::new(a.width(), a.is_non_negative() & b.is_non_negative())
}
