//! An operation as a table: each row has kinds for the operands, and the kinds that those can give.

use soundbits_domain::kind::{NANS, QUIET, SIGNALING, either};
use soundbits_domain::{Boolean, Kinds, Word};

pub(super) type Row<const N: usize> = ([u16; N], u16);

/// What an invalid operation gives, such as zero times infinity.
pub(super) const INVALID: u16 = either(QUIET);

/// What the rows give that the operands can meet.
#[inline]
pub(super) fn by_rows<W: Word, const N: usize>(operands: [Kinds<W>; N], rows: &[Row<N>]) -> Kinds<W> {
    rows.iter().fold(Kinds::new(0), |all, &(kinds, result)| {
        let is_met = operands.iter().zip(kinds).fold(W::Bool::constant(true), |all, (it, kinds)| all & it.has(kinds));
        all | Kinds::new(result).only_if(is_met)
    })
}

/// The rows, and their mirror images: with every sign changed, the result's is too.
#[inline]
pub(super) fn mirrored<W: Word, const N: usize>(operands: [Kinds<W>; N], rows: &[Row<N>]) -> Kinds<W> {
    by_rows(operands, rows) | -by_rows(operands.map(|operand| -operand), rows)
}

/// A NaN among the operands gives one of either sign. It is quiet, unless it may be the operand itself.
#[inline]
pub(super) fn propagated<W: Word, const N: usize>(operands: [Kinds<W>; N]) -> Kinds<W> {
    let any = operands.into_iter().fold(Kinds::new(0), |all, operand| all | operand);
    by_rows([any], &[([NANS], INVALID), ([either(SIGNALING)], NANS)])
}
