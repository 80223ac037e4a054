//! Wrong claims that operand bits do not matter.

use soundbits_domain::{Boolean, Demanded, Exact, KnownBits, Word};

/// LLVM r28166: a shift by a constant demands the bits that move into the demanded places. It also
/// demands the sign, if a copy of that does.
pub fn ashr_forgets_sign<W: Word>(demand: Exact<W>, _a: KnownBits<W>, amount: KnownBits<W>) -> Demanded<W, 2> {
    let all = demand.word().all_ones();
    Demanded::new([amount.is_constant().select(demand.word() << amount.ones(), all), all])
}

/// LLVM r50537: where the dividend has leading zeros, the divisor's bits do not matter. But
/// 1 urem 1 is 0, and 1 urem 3 is 1.
pub fn urem_frees_divisor<W: Word>(_demand: Exact<W>, a: KnownBits<W>, _divisor: KnownBits<W>) -> Demanded<W, 2> {
    Demanded::new([a.max().all_ones(), a.max().fill_down()])
}

/// LLVM PR26071: leading bits that are zero in both operands do not matter. But a bit that is not
/// demanded may stop being zero.
pub fn eq_frees_zeros<W: Word>(_demand: Exact<W>, a: KnownBits<W>, b: KnownBits<W>) -> Demanded<W, 2> {
    Demanded::new([(a.max() | b.max()).fill_down(); 2])
}
