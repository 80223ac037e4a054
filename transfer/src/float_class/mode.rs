//! What the flags and the treatment of denormals do to operands and to results.

use soundbits_domain::kind::{INFINITY, NANS, SUBNORMAL, ZERO, either, minus};
use soundbits_domain::{Boolean, Denormals, FastMath, FloatClass, FloatMode, Kinds, Word};

use super::rows::{by_rows, mirrored};

/// With both zeros, if it has one.
#[inline]
pub(crate) fn either_zero<W: Word>(a: Kinds<W>) -> Kinds<W> {
    a | (-a).only(either(ZERO))
}

/// What the flags leave of an operand or a result, or make of it.
#[inline]
fn flagged<W: Word>(mode: FloatMode<W>, a: Kinds<W>) -> Kinds<W> {
    let a = mode.has(FastMath::Nnan).select(a.only(!NANS), a);
    let a = mode.has(FastMath::Ninf).select(a.only(!either(INFINITY)), a);
    mode.has(FastMath::Nsz).select(either_zero(a), a)
}

#[inline]
fn flushed<W: Word>(denormals: Denormals, a: Kinds<W>) -> Kinds<W> {
    let zeros = match denormals {
        Denormals::PreserveSign => mirrored([a], &[([SUBNORMAL], ZERO)]),
        Denormals::PositiveZero => by_rows([a], &[([SUBNORMAL | minus(SUBNORMAL)], ZERO)]),
        Denormals::Ieee | Denormals::Dynamic => return a,
    };
    a.only(!either(SUBNORMAL)) | zeros
}

#[inline]
fn are_inhabited<W: Word, const N: usize>(operands: [Kinds<W>; N]) -> W::Bool {
    operands.into_iter().fold(W::Bool::constant(true), |all, operand| all & !operand.is_empty())
}

/// Each way in which arithmetic may read the operands, and whether it can. One run reads them all in the same way, so
/// even a dynamic mode never divides a flushed denormal by one that is kept.
#[inline]
pub(super) fn readings<W: Word, const N: usize>(
    mode: FloatMode<W>,
    operands: [FloatClass<W>; N],
) -> [(W::Bool, [Kinds<W>; N]); 3] {
    [Denormals::Ieee, Denormals::PreserveSign, Denormals::PositiveZero].map(|denormals| {
        let read = operands.map(|operand| flagged(mode, flushed(denormals, operand.kinds())));
        (mode.may_read(denormals) & are_inhabited(read), read)
    })
}

/// `exact`, which is for the default environment, in this `mode`. A denormal result may be flushed, or may stay.
#[inline]
pub(super) fn arithmetic<W: Word, const N: usize>(
    mode: FloatMode<W>,
    operands: [FloatClass<W>; N],
    width: u32,
    exact: impl Fn([Kinds<W>; N]) -> Kinds<W>,
) -> FloatClass<W> {
    let results =
        readings(mode, operands).map(|(is_possible, read)| is_possible.branch(|| exact(read), || Kinds::new(0)));
    let kept = results[0] | results[1] | results[2];
    let written = |denormals| flushed(denormals, kept).only_if(mode.may_write(denormals));
    FloatClass::new(width, flagged(mode, kept | written(Denormals::PreserveSign) | written(Denormals::PositiveZero)))
}

/// Likewise for an operation on bits, which only the flags affect.
#[inline]
pub(super) fn on_bits<W: Word, const N: usize>(
    mode: FloatMode<W>,
    operands: [Kinds<W>; N],
    width: u32,
    exact: impl Fn([Kinds<W>; N]) -> Kinds<W>,
) -> FloatClass<W> {
    FloatClass::new(width, flagged(mode, exact(operands.map(|operand| flagged(mode, operand)))))
}
