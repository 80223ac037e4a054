//! Wrong counts of sign bits.

use soundbits_domain::{Abstract, Boolean, KnownBits, SignBits, Word};

/// LLVM PR23011: a remainder by a positive constant has all but log2(constant) sign bits, rounded
/// down. It must be rounded up: 2 srem 3 needs two bits.
pub fn srem_rounds_down<W: Word>(a: SignBits<W>, divisor: KnownBits<W>) -> SignBits<W> {
    let constant = divisor.ones();
    let applies = divisor.is_constant() & constant.zero().slt(constant);
    applies.select(SignBits::from_payload(constant.fill_down() >> 1), SignBits::any(a.width()))
}
