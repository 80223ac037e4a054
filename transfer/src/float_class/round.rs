//! Roundings to a whole number, which keep the sign and give no subnormal, and `canonicalize`.

use soundbits_domain::kind::{INFINITY, NANS, NORMAL, SUBNORMAL, ZERO, either, minus};
use soundbits_domain::{Abstract, FloatClass, FloatMode, Kinds, Word};

use super::mode::arithmetic;
use super::rows::{INVALID, by_rows, mirrored, propagated};

/// A number stays, but for flushing, and a NaN becomes quiet.
#[inline]
pub fn canonicalize<W: Word>(mode: FloatMode<W>, a: FloatClass<W>) -> FloatClass<W> {
    arithmetic(mode, [a], a.width(), |[a]| a.only(!NANS) | by_rows([a], &[([NANS], INVALID)]))
}

/// A positive number may drop to zero, and a negative one gets to -1 at least.
#[inline]
pub fn floor<W: Word>(mode: FloatMode<W>, a: FloatClass<W>) -> FloatClass<W> {
    arithmetic(mode, [a], a.width(), |[a]| rounded_down(a))
}

/// [`floor`], of the opposite.
#[inline]
pub fn ceil<W: Word>(mode: FloatMode<W>, a: FloatClass<W>) -> FloatClass<W> {
    arithmetic(mode, [a], a.width(), |[a]| -rounded_down(-a))
}

/// A subnormal becomes zero, and so may a normal number.
#[inline]
pub fn trunc<W: Word>(mode: FloatMode<W>, a: FloatClass<W>) -> FloatClass<W> {
    arithmetic(mode, [a], a.width(), |[a]| unmoved(a) | mirrored([a], &[([SUBNORMAL | NORMAL], ZERO)]))
}

/// As for [`trunc`], since a subnormal is far below a half.
#[inline]
pub fn round<W: Word>(mode: FloatMode<W>, a: FloatClass<W>) -> FloatClass<W> {
    trunc(mode, a)
}

/// Likewise.
#[inline]
pub fn roundeven<W: Word>(mode: FloatMode<W>, a: FloatClass<W>) -> FloatClass<W> {
    trunc(mode, a)
}

#[inline]
fn rounded_down<W: Word>(a: Kinds<W>) -> Kinds<W> {
    unmoved(a) | by_rows([a], &[([SUBNORMAL | NORMAL], ZERO), ([minus(SUBNORMAL)], minus(NORMAL))])
}

/// What is whole already, or no number.
#[inline]
fn unmoved<W: Word>(a: Kinds<W>) -> Kinds<W> {
    a.only(either(ZERO | NORMAL | INFINITY)) | propagated([a])
}
