//! The two multiplications of tristate numbers, for comparison.
//!
//! Both are long multiplication. `00?1 * 0011` has two rows, and is 3 or 9:
//!
//! ```text
//! 0011    for bit 0, which is one
//! 0110    for bit 1, which is unknown
//! ```

use soundbits_domain::{Abstract, Boolean, KnownBits, Outcome, Word, contract};

use super::add::add;
use crate::meaning::mul::partial_product;

/// The product of the known ones, plus what is uncertain in each row (Vishwanathan, Shachnai, Narayana and Nagarakatte,
/// CGO 2022). In the example that is `0011 + 0??0`, which gives `???1`.
pub fn mul_tnum_2022<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let mut uncertain = KnownBits::constant(a.min().zero());
    for (bit, row) in rows(a, b) {
        uncertain = add(uncertain, uncertain_part(bit, row));
    }
    add(KnownBits::constant(a.min() * b.min()), uncertain)
}

/// Adds each row whose bit is one, and joins "added" with "not added" where the bit is unknown (Linux, 2025). In the
/// example that joins `1001` with `0011`, which gives `?0?1`.
pub fn mul_tnum_2025<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> KnownBits<W> {
    let mut total = KnownBits::constant(a.min().zero());
    for (bit, row) in rows(a, b) {
        total = add_row(total, bit, row);
    }
    total
}

/// Each bit of `a`, with `b` shifted to its place.
fn rows<W: Word>(a: KnownBits<W>, b: KnownBits<W>) -> impl Iterator<Item = (KnownBits<W>, KnownBits<W>)> {
    (0..a.width()).map(move |place| {
        let shifted_in = !(b.min().all_ones() << place);
        (a.rearrange(|bits| bits.extract(place, 1)), b.rearrange(|bits| bits << place).with_zeros(shifted_in))
    })
}

/// What a row adds beyond its known ones.
#[inline]
#[contract(|x, y| Outcome::of(partial_product(x, y) - partial_product(bit.min(), row.min())))]
fn uncertain_part<W: Word>(bit: KnownBits<W>, row: KnownBits<W>) -> KnownBits<W> {
    let unknown = partial_product(bit.max(), row.max()) & !partial_product(bit.min(), row.min());
    KnownBits::from_value(unknown.zero(), unknown)
}

#[inline]
#[contract(|total, bit, row| Outcome::of(total + partial_product(bit, row)))]
fn add_row<W: Word>(total: KnownBits<W>, bit: KnownBits<W>, row: KnownBits<W>) -> KnownBits<W> {
    let not_added = || total.only_if(bit.min().is_zero());
    bit.max().is_zero().branch(|| total, || add(total, row).join(not_added()))
}
