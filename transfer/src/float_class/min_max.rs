//! The three kinds of minimum and maximum, which differ in what a NaN does. A maximum is a minimum of opposites.

use soundbits_domain::kind::{NANS, SIGNALING, ZERO, either, minus};
use soundbits_domain::{Abstract, FloatClass, FloatMode, Kinds, Word};

use super::mode::arithmetic;
use super::rows::{by_rows, propagated};

/// A kind of one operand wins if the other can be as high. Any NaN wins.
#[inline]
pub fn minimum<W: Word>(mode: FloatMode<W>, a: FloatClass<W>, b: FloatClass<W>) -> FloatClass<W> {
    arithmetic(mode, [a, b], a.width(), |[a, b]| least(a, b) | propagated([a, b]))
}

/// [`minimum`], of opposites.
#[inline]
pub fn maximum<W: Word>(mode: FloatMode<W>, a: FloatClass<W>, b: FloatClass<W>) -> FloatClass<W> {
    arithmetic(mode, [a, b], a.width(), |[a, b]| -least(-a, -b) | propagated([a, b]))
}

/// A NaN loses to any number.
#[inline]
pub fn minimumnum<W: Word>(mode: FloatMode<W>, a: FloatClass<W>, b: FloatClass<W>) -> FloatClass<W> {
    arithmetic(mode, [a, b], a.width(), |[a, b]| least_number(a, b))
}

/// [`minimumnum`], of opposites.
#[inline]
pub fn maximumnum<W: Word>(mode: FloatMode<W>, a: FloatClass<W>, b: FloatClass<W>) -> FloatClass<W> {
    arithmetic(mode, [a, b], a.width(), |[a, b]| -least_number(-a, -b))
}

/// A quiet NaN loses, a signalling one may win, and so may either of two zeros.
#[inline]
pub fn minnum<W: Word>(mode: FloatMode<W>, a: FloatClass<W>, b: FloatClass<W>) -> FloatClass<W> {
    arithmetic(mode, [a, b], a.width(), |[a, b]| least_by_2008(a, b))
}

/// [`minnum`], of opposites.
#[inline]
pub fn maxnum<W: Word>(mode: FloatMode<W>, a: FloatClass<W>, b: FloatClass<W>) -> FloatClass<W> {
    arithmetic(mode, [a, b], a.width(), |[a, b]| -least_by_2008(-a, -b))
}

#[inline]
fn least<W: Word>(a: Kinds<W>, b: Kinds<W>) -> Kinds<W> {
    let [a, b] = [a, b].map(|side| side.only(!NANS).0);
    Kinds(a & b.fill_down() | b & a.fill_down())
}

#[inline]
fn least_number<W: Word>(a: Kinds<W>, b: Kinds<W>) -> Kinds<W> {
    let beside_nan = a.only(!NANS).only_if(b.has(NANS)) | b.only(!NANS).only_if(a.has(NANS));
    least(a, b) | beside_nan | propagated([a, b]).only_if(a.has(NANS) & b.has(NANS))
}

#[inline]
fn least_by_2008<W: Word>(a: Kinds<W>, b: Kinds<W>) -> Kinds<W> {
    let zeros = by_rows([a, b], &[([ZERO, minus(ZERO)], ZERO), ([minus(ZERO), ZERO], ZERO)]);
    least_number(a, b) | zeros | propagated([(a | b).only(either(SIGNALING))])
}
