//! The operations on the sign bit. They keep denormals, and a NaN stays of its class.

use soundbits_domain::kind::{POSITIVE, minus};
use soundbits_domain::{Abstract, FloatClass, FloatMode, Kinds, Word};

use super::mode::on_bits;

/// The kinds trade places with their opposites.
#[inline]
pub fn fneg<W: Word>(mode: FloatMode<W>, a: FloatClass<W>) -> FloatClass<W> {
    on_bits(mode, [a.kinds()], a.width(), |[a]| -a)
}

/// Each kind stands for its opposite too, and the sign is clear.
#[inline]
pub fn fabs<W: Word>(mode: FloatMode<W>, a: FloatClass<W>) -> FloatClass<W> {
    on_bits(mode, [a.kinds()], a.width(), |[a]| magnitude(a))
}

/// The magnitude, with each sign that `sign` can have.
#[inline]
pub fn copysign<W: Word>(mode: FloatMode<W>, a: FloatClass<W>, sign: FloatClass<W>) -> FloatClass<W> {
    on_bits(mode, [a.kinds(), sign.kinds()], a.width(), |[a, sign]| {
        magnitude(a).only_if(sign.has(POSITIVE)) | -magnitude(a).only_if(sign.has(minus(POSITIVE)))
    })
}

#[inline]
pub(crate) fn magnitude<W: Word>(a: Kinds<W>) -> Kinds<W> {
    (a | -a).only(POSITIVE)
}
