//! Floating-point arithmetic.

use soundbits_domain::{Abstract, Boolean, Classes, FloatSign, Word};

/// Only two negative zeros add up to one. Numbers that cancel give positive zero, and a sum that is
/// not exactly zero never rounds to it.
#[inline]
pub fn fadd<W: Word>(a: FloatSign<W>, b: FloatSign<W>) -> FloatSign<W> {
    let one_way = |a: FloatSign<W>, b: FloatSign<W>| {
        let (x, y) = (a.classes(), b.classes());
        let sum = Classes {
            negative: x.negative & is_number(b),
            negative_zero: x.negative_zero & y.negative_zero,
            positive_zero: x.positive_zero & (y.negative_zero | y.positive_zero) | x.positive & y.negative,
            positive: x.positive & is_number(b),
        };
        FloatSign::new(a.width(), sum)
    };
    one_way(a, b).join(one_way(b, a))
}

/// `x - y` is `x + -y`.
#[inline]
pub fn fsub<W: Word>(a: FloatSign<W>, b: FloatSign<W>) -> FloatSign<W> {
    fadd(a, fneg(b))
}

/// The signs multiply, a zero's too, and any product of numbers can underflow to zero.
#[inline]
pub fn fmul<W: Word>(a: FloatSign<W>, b: FloatSign<W>) -> FloatSign<W> {
    let by_unsigned = |a: FloatSign<W>, b: FloatSign<W>| {
        let (x, y) = (a.classes(), b.classes());
        let product = Classes {
            negative: x.negative & y.positive,
            negative_zero: (x.negative | x.negative_zero) & (y.positive | y.positive_zero),
            positive_zero: (x.positive | x.positive_zero) & (y.positive | y.positive_zero),
            positive: x.positive & y.positive,
        };
        FloatSign::new(a.width(), product)
    };
    by_unsigned(a, b).join(by_unsigned(fneg(a), fneg(b)))
}

/// The classes trade places with their opposites.
#[inline]
pub fn fneg<W: Word>(mut a: FloatSign<W>) -> FloatSign<W> {
    a.words.reverse();
    a.with_witness(None)
}

/// Each class stands for its opposite too, and the sign is clear.
#[inline]
pub fn fabs<W: Word>(a: FloatSign<W>) -> FloatSign<W> {
    let never = W::Bool::constant(false);
    FloatSign::new(a.width(), Classes { negative: never, negative_zero: never, ..a.join(fneg(a)).classes() })
}

/// The root of a negative number is a NaN, but each zero is its own root.
#[inline]
pub fn sqrt<W: Word>(a: FloatSign<W>) -> FloatSign<W> {
    FloatSign::new(a.width(), Classes { negative: W::Bool::constant(false), ..a.classes() })
}

#[inline]
fn is_number<W: Word>(a: FloatSign<W>) -> W::Bool {
    let Classes { negative, negative_zero, positive_zero, positive } = a.classes();
    negative | negative_zero | positive_zero | positive
}
