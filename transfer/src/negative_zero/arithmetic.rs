//! Floating-point arithmetic, by the rules on float classes.

use soundbits_domain::{Abstract, FloatSign, Word};

use crate::float_class::arithmetic::{product, root, sum};
use crate::float_class::sign::magnitude;

/// Only two negative zeros add up to one. Numbers that cancel give positive zero, and a sum that is
/// not exactly zero never rounds to it.
#[inline]
pub fn fadd<W: Word>(a: FloatSign<W>, b: FloatSign<W>) -> FloatSign<W> {
    FloatSign::from_kinds(a.width(), sum(a.kinds(), b.kinds()))
}

/// `x - y` is `x + -y`.
#[inline]
pub fn fsub<W: Word>(a: FloatSign<W>, b: FloatSign<W>) -> FloatSign<W> {
    fadd(a, fneg(b))
}

/// The signs multiply, a zero's too, and any product of numbers can underflow to zero.
#[inline]
pub fn fmul<W: Word>(a: FloatSign<W>, b: FloatSign<W>) -> FloatSign<W> {
    FloatSign::from_kinds(a.width(), product(a.kinds(), b.kinds()))
}

/// The classes trade places with their opposites.
#[inline]
pub fn fneg<W: Word>(a: FloatSign<W>) -> FloatSign<W> {
    FloatSign::from_kinds(a.width(), -a.kinds())
}

/// Each class stands for its opposite too, and the sign is clear.
#[inline]
pub fn fabs<W: Word>(a: FloatSign<W>) -> FloatSign<W> {
    FloatSign::from_kinds(a.width(), magnitude(a.kinds()))
}

/// The root of a negative number is a NaN, but each zero is its own root.
#[inline]
pub fn sqrt<W: Word>(a: FloatSign<W>) -> FloatSign<W> {
    FloatSign::from_kinds(a.width(), root(a.kinds()))
}
