//! Wrong claims of a power of two. The sign bit alone is one, and signed operations copy it.

use soundbits_domain::{Abstract, Boolean, KnownBits, PowerOfTwo, Word};

/// LLVM PR25900: a power of two or zero stays one. That is true of `lshr`, but `10` ashr 1 is `11`.
pub fn ashr_keeps_one_bit<W: Word>(a: PowerOfTwo<W>, _amount: KnownBits<W>) -> PowerOfTwo<W> {
    PowerOfTwo::new(a.width(), a.at_most_one_bit(), W::Bool::constant(false))
}

/// LLVM r128028: an exact shift or quotient of a power of two is one. That is true of the unsigned ones only.
pub fn exact_keeps_power<W: Word>(a: PowerOfTwo<W>, _by: KnownBits<W>) -> PowerOfTwo<W> {
    PowerOfTwo::new(a.width(), a.is_strict(), a.is_strict())
}
