//! The two multiplications of tristate numbers, for comparison. Both are long multiplication.

use soundbits_domain::{Abstract, Boolean, KnownBits, Outcome, Word, contract};

use super::add::add;
use crate::meaning::add as sums;
use crate::meaning::mul::partial_product;

/// The product of the known ones, plus a sum of what is uncertain in each row (Vishwanathan,
/// Shachnai, Narayana and Nagarakatte, CGO 2022).
pub fn mul_tnum_2022<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let excess = |[bit, row]: [KnownBits<W>; 2], [x, y]: [W; 2]| {
        Outcome::of(partial_product(x, y) - partial_product(bit.min(), row.min()))
    };
    let uncertain = |[bit, row]: [KnownBits<W>; 2]| {
        let unknown = partial_product(bit.max(), row.max()) & !partial_product(bit.min(), row.min());
        KnownBits::from_value(unknown.zero(), unknown)
    };
    let total = rows(a, b).fold(KnownBits::constant(a.min().zero()), |total, row| {
        contract::binary(sums::add, add, total, W::call_by_contract("uncertain-row", excess, uncertain, row))
    });
    contract::binary(sums::add, add, KnownBits::constant(a.min() * b.min()), total)
}

/// Adds each row whose bit is one, and joins "added" with "not added" where the bit is unknown
/// (Linux, 2025).
pub fn mul_tnum_2025<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let meaning = |total, bit, row| Outcome::of(total + partial_product(bit, row));
    let add_row = |total: KnownBits<W>, bit: KnownBits<W>, row| {
        let added = || contract::binary(sums::add, add, total, row).join(total.only_if(bit.min().is_zero()));
        bit.max().is_zero().branch(|| total, added)
    };
    let zero = KnownBits::constant(a.min().zero());
    rows(a, b).fold(zero, |total, [bit, row]| contract::ternary(meaning, add_row, total, bit, row))
}

/// Each bit of `a`, with `b` shifted to its place.
fn rows<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> impl Iterator<Item = [KnownBits<W>; 2]> {
    (0..a.width()).map(move |place| {
        let shifted_in = !(b.min().all_ones() << place);
        [a.rearrange(|bits| bits.extract(place, 1)), b.rearrange(|bits| bits << place).with_zeros(shifted_in)]
    })
}
