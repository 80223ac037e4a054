//! Sums, products, quotients and roots.
//!
//! In all three formats, a product of two subnormals is below half of the least one, and a subnormal times any finite
//! number is below 4, which no greatest number notices.

use soundbits_domain::kind::{ABOVE_ZERO, FINITE, INFINITY, NANS, NORMAL, SUBNORMAL, ZERO, either, minus};
use soundbits_domain::{Abstract, FloatClass, FloatMode, Kinds, Word};

use super::mode::arithmetic;
use super::rows::{INVALID, Row, by_rows, mirrored, propagated};

/// A sum of subnormals is exact, so only numbers that cancel give zero, and that is positive.
#[inline]
pub fn fadd<W: Word>(mode: FloatMode<W>, a: FloatClass<W>, b: FloatClass<W>) -> FloatClass<W> {
    arithmetic(mode, [a, b], a.width(), |[a, b]| sum(a, b))
}

/// `x - y` is `x + -y`, once `y` has been flushed: so `-0 - psub` can be `-0 - 0`, which is `-0`.
#[inline]
pub fn fsub<W: Word>(mode: FloatMode<W>, a: FloatClass<W>, b: FloatClass<W>) -> FloatClass<W> {
    arithmetic(mode, [a, b], a.width(), |[a, b]| sum(a, -b))
}

/// The signs multiply. Two normal numbers can give any magnitude.
#[inline]
pub fn fmul<W: Word>(mode: FloatMode<W>, a: FloatClass<W>, b: FloatClass<W>) -> FloatClass<W> {
    arithmetic(mode, [a, b], a.width(), |[a, b]| product(a, b))
}

/// The signs multiply. The subnormals span fewer powers of two than the normal numbers do on either side of 1.
#[inline]
pub fn fdiv<W: Word>(mode: FloatMode<W>, a: FloatClass<W>, b: FloatClass<W>) -> FloatClass<W> {
    const QUOTIENTS: &[Row<2>] = &[
        ([ZERO, ZERO], INVALID),
        ([INFINITY, INFINITY], INVALID),
        ([ZERO, ABOVE_ZERO], ZERO),
        ([FINITE, INFINITY], ZERO),
        ([ABOVE_ZERO, ZERO], INFINITY),
        ([INFINITY, FINITE], INFINITY),
        ([SUBNORMAL, SUBNORMAL], NORMAL),
        ([SUBNORMAL, NORMAL], FINITE),
        ([NORMAL, SUBNORMAL], NORMAL | INFINITY),
        ([NORMAL, NORMAL], FINITE | INFINITY),
    ];
    arithmetic(mode, [a, b], a.width(), |[a, b]| by_signs(a, b, QUOTIENTS) | propagated([a, b]))
}

/// A product with a zero or an infinity is exact, and is added as in [`fadd`]. Any other is not rounded first, so a sum
/// can be too small for any subnormal, and is then a zero of its own sign.
#[inline]
pub fn fma<W: Word>(mode: FloatMode<W>, a: FloatClass<W>, b: FloatClass<W>, c: FloatClass<W>) -> FloatClass<W> {
    const NEAR_ZERO: u16 = either(ZERO | SUBNORMAL);
    const SUMS: &[Row<3>] = &[
        ([SUBNORMAL, SUBNORMAL, either(ZERO)], ZERO),
        ([SUBNORMAL, NORMAL, either(ZERO)], FINITE),
        ([SUBNORMAL, NORMAL, SUBNORMAL], NORMAL),
        ([SUBNORMAL, NORMAL, minus(SUBNORMAL | NORMAL)], NEAR_ZERO | NORMAL),
        ([NORMAL, NORMAL, either(ZERO)], FINITE),
        ([NORMAL, NORMAL, either(FINITE)], NORMAL | INFINITY),
        ([NORMAL, NORMAL, minus(SUBNORMAL | NORMAL)], NEAR_ZERO),
    ];
    arithmetic(mode, [a, b, c], a.width(), |[a, b, c]| {
        let (is_special, is_ordinary) = (either(ZERO | INFINITY), either(SUBNORMAL | NORMAL));
        let exact = product(a.only(is_special), b.only(!NANS)) | product(a.only(!NANS), b.only(is_special));
        let one_way = |a: Kinds<W>, b: Kinds<W>| {
            let plus = |c| by_rows([a, b, c], SUMS) | by_rows([-a, -b, c], SUMS);
            let less = |c| by_rows([a, -b, c], SUMS) | by_rows([-a, b, c], SUMS);
            plus(c) | -less(-c)
        };
        // The product may be too small to change the addend.
        let unchanged = c.only(either(ABOVE_ZERO)).only_if(a.has(is_ordinary) & b.has(is_ordinary));
        sum(exact, c) | unchanged | one_way(a, b) | one_way(b, a) | propagated([a, b, c])
    })
}

/// Each zero is its own root, and that of a subnormal is normal.
#[inline]
pub fn sqrt<W: Word>(mode: FloatMode<W>, a: FloatClass<W>) -> FloatClass<W> {
    arithmetic(mode, [a], a.width(), |[a]| root(a))
}

#[inline]
pub(crate) fn sum<W: Word>(a: Kinds<W>, b: Kinds<W>) -> Kinds<W> {
    const SUMS: &[Row<2>] = &[
        ([ZERO, ZERO], ZERO),
        ([SUBNORMAL, either(ZERO | SUBNORMAL)], SUBNORMAL),
        ([SUBNORMAL, SUBNORMAL], NORMAL),
        ([NORMAL, either(FINITE)], NORMAL),
        ([NORMAL, NORMAL], INFINITY),
        ([NORMAL, minus(SUBNORMAL | NORMAL)], SUBNORMAL),
        ([INFINITY, either(FINITE) | INFINITY], INFINITY),
        ([INFINITY, minus(INFINITY)], INVALID),
    ];
    let can_cancel = Kinds(a.0 & (-b).0).has(either(FINITE));
    mirrored([a, b], SUMS) | mirrored([b, a], SUMS) | Kinds::new(ZERO).only_if(can_cancel) | propagated([a, b])
}

#[inline]
pub(crate) fn product<W: Word>(a: Kinds<W>, b: Kinds<W>) -> Kinds<W> {
    const PRODUCTS: &[Row<2>] = &[
        ([ZERO, FINITE], ZERO),
        ([ZERO, INFINITY], INVALID),
        ([SUBNORMAL, SUBNORMAL], ZERO),
        ([SUBNORMAL, NORMAL], FINITE),
        ([NORMAL, NORMAL], FINITE | INFINITY),
        ([INFINITY, ABOVE_ZERO], INFINITY),
    ];
    by_signs(a, b, PRODUCTS) | by_signs(b, a, PRODUCTS) | propagated([a, b])
}

#[inline]
pub(crate) fn root<W: Word>(a: Kinds<W>) -> Kinds<W> {
    let others = by_rows([a], &[([SUBNORMAL | NORMAL], NORMAL), ([minus(ABOVE_ZERO)], INVALID)]);
    a.only(either(ZERO) | INFINITY) | others | propagated([a])
}

/// The `rows` are for magnitudes, and the result is negative where just one operand is.
#[inline]
fn by_signs<W: Word>(a: Kinds<W>, b: Kinds<W>, rows: &[Row<2>]) -> Kinds<W> {
    let alike = |a: Kinds<W>, b: Kinds<W>| by_rows([a, b], rows) | by_rows([-a, -b], rows);
    alike(a, b) | -alike(a, -b)
}
