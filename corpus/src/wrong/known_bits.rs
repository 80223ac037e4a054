//! Wrong claims of known bits.

use soundbits_domain::{Abstract, Boolean, Bounds, KnownBits, Range, Word};
use soundbits_transfer::meaning::halves::extract_low;

/// LLVM PR12541: all the known zeros of a non-negative dividend carry over. Its sign does, but
/// 4 srem 3 is 1.
pub fn srem_keeps_zeros<W: Word>(a: KnownBits<W>, _divisor: KnownBits<W>) -> KnownBits<W> {
    let any = KnownBits::any(a.width());
    a.is_non_negative().select(any.with_zeros(a.zeros()), any)
}

/// LLVM r127465: operands of one known sign give that sign. That is true of a sum, but 0 - 1 is negative.
pub fn sub_nsw_keeps_sign<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    sign(a).join(sign(b))
}

/// LLVM r126644: a remainder has its dividend's sign. A clear sign carries over, but -2 srem -2 is 0.
pub fn srem_keeps_sign<W: Word>(a: KnownBits<W>, _divisor: KnownBits<W>) -> KnownBits<W> {
    sign(a)
}

/// LLVM r147255, by our reading: a count below the width fits in log2(width) bits, rounded down.
/// That holds only if the width is a power of two.
pub fn ctlz_rounds_down<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
    KnownBits::any(a.width()).with_zeros(a.ones().all_ones() << a.width().ilog2())
}

/// Linux 581738a681b6: the low half has the high bits that the low halves of a range's ends share.
/// But every low half occurs between 5 and 2^32 + 5.
pub fn low_half_shares_prefix<W: Word>(a: Range<W>) -> KnownBits<W> {
    KnownBits::from_bounds(Bounds::new(extract_low(a.min()).value, extract_low(a.max()).value))
}

/// What is known of the sign, and nothing else.
fn sign<W: Word>(a: KnownBits<W>) -> KnownBits<W> {
    KnownBits::from_value(a.ones(), a.unknown() | !a.ones().sign_bit())
}
