//! With `nsz`, a result that can be one zero can be the other. The flag lets a compiler ignore the
//! sign of a zero, and does not promise that there is no negative one.

use soundbits_domain::{Abstract, FloatSign, KnownBits, Word};

use super::{arithmetic, choice};
use crate::float_class::mode;

/// [`arithmetic::fadd`], with either zero.
#[inline]
pub fn fadd_nsz<W: Word>(a: FloatSign<W>, b: FloatSign<W>) -> FloatSign<W> {
    either_zero(arithmetic::fadd(a, b))
}

/// [`arithmetic::fsub`], with either zero.
#[inline]
pub fn fsub_nsz<W: Word>(a: FloatSign<W>, b: FloatSign<W>) -> FloatSign<W> {
    either_zero(arithmetic::fsub(a, b))
}

/// [`arithmetic::fmul`], with either zero.
#[inline]
pub fn fmul_nsz<W: Word>(a: FloatSign<W>, b: FloatSign<W>) -> FloatSign<W> {
    either_zero(arithmetic::fmul(a, b))
}

/// [`arithmetic::fneg`], with either zero.
#[inline]
pub fn fneg_nsz<W: Word>(a: FloatSign<W>) -> FloatSign<W> {
    either_zero(arithmetic::fneg(a))
}

/// [`arithmetic::fabs`], with either zero.
#[inline]
pub fn fabs_nsz<W: Word>(a: FloatSign<W>) -> FloatSign<W> {
    either_zero(arithmetic::fabs(a))
}

/// [`arithmetic::sqrt`], with either zero.
#[inline]
pub fn sqrt_nsz<W: Word>(a: FloatSign<W>) -> FloatSign<W> {
    either_zero(arithmetic::sqrt(a))
}

/// [`choice::select`], with either zero.
#[inline]
pub fn select_nsz<W: Word>(condition: KnownBits<W>, then: FloatSign<W>, otherwise: FloatSign<W>) -> FloatSign<W> {
    either_zero(choice::select(condition, then, otherwise))
}

/// [`choice::phi`], with either zero.
#[inline]
pub fn phi_nsz<W: Word>(first: FloatSign<W>, second: FloatSign<W>) -> FloatSign<W> {
    either_zero(choice::phi(first, second))
}

#[inline]
fn either_zero<W: Word>(a: FloatSign<W>) -> FloatSign<W> {
    FloatSign::from_kinds(a.width(), mode::either_zero(a.kinds()))
}
