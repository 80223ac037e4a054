//! Comparisons, and tests of a class.

use soundbits_domain::kind::{NANS, NORMAL, SUBNORMAL, ZERO, either};
use soundbits_domain::{Boolean, FloatClass, FloatMode, Kinds, KnownBits, Word};

use super::mode::{either_zero, readings};
use crate::meaning::float_mode::{EQUAL, GREATER, LESS, UNORDERED};

/// It is true if a class of `a` can be in the mask, and false if one can be outside it.
#[inline]
pub fn is_fpclass<W: Word>(a: FloatClass<W>, test: KnownBits<W>) -> KnownBits<W> {
    let can_be_outside = |mask: W| !(a.classes() & !mask).is_zero();
    truth(can_be_outside(test.ones()), can_be_outside(test.zeros()))
}

/// Equal.
#[inline]
pub fn oeq<W: Word>(mode: FloatMode<W>, a: FloatClass<W>, b: FloatClass<W>) -> KnownBits<W> {
    fcmp(EQUAL, mode, a, b)
}

/// Greater.
#[inline]
pub fn ogt<W: Word>(mode: FloatMode<W>, a: FloatClass<W>, b: FloatClass<W>) -> KnownBits<W> {
    fcmp(GREATER, mode, a, b)
}

/// Greater or equal.
#[inline]
pub fn oge<W: Word>(mode: FloatMode<W>, a: FloatClass<W>, b: FloatClass<W>) -> KnownBits<W> {
    fcmp(GREATER | EQUAL, mode, a, b)
}

/// Less.
#[inline]
pub fn olt<W: Word>(mode: FloatMode<W>, a: FloatClass<W>, b: FloatClass<W>) -> KnownBits<W> {
    fcmp(LESS, mode, a, b)
}

/// Less or equal.
#[inline]
pub fn ole<W: Word>(mode: FloatMode<W>, a: FloatClass<W>, b: FloatClass<W>) -> KnownBits<W> {
    fcmp(LESS | EQUAL, mode, a, b)
}

/// Less or greater.
#[inline]
pub fn one<W: Word>(mode: FloatMode<W>, a: FloatClass<W>, b: FloatClass<W>) -> KnownBits<W> {
    fcmp(LESS | GREATER, mode, a, b)
}

/// Neither is a NaN.
#[inline]
pub fn ord<W: Word>(mode: FloatMode<W>, a: FloatClass<W>, b: FloatClass<W>) -> KnownBits<W> {
    fcmp(LESS | EQUAL | GREATER, mode, a, b)
}

/// Either is a NaN.
#[inline]
pub fn uno<W: Word>(mode: FloatMode<W>, a: FloatClass<W>, b: FloatClass<W>) -> KnownBits<W> {
    fcmp(UNORDERED, mode, a, b)
}

/// Equal, or with a NaN.
#[inline]
pub fn ueq<W: Word>(mode: FloatMode<W>, a: FloatClass<W>, b: FloatClass<W>) -> KnownBits<W> {
    fcmp(UNORDERED | EQUAL, mode, a, b)
}

/// Greater, or with a NaN.
#[inline]
pub fn ugt<W: Word>(mode: FloatMode<W>, a: FloatClass<W>, b: FloatClass<W>) -> KnownBits<W> {
    fcmp(UNORDERED | GREATER, mode, a, b)
}

/// Not less.
#[inline]
pub fn uge<W: Word>(mode: FloatMode<W>, a: FloatClass<W>, b: FloatClass<W>) -> KnownBits<W> {
    fcmp(UNORDERED | GREATER | EQUAL, mode, a, b)
}

/// Less, or with a NaN.
#[inline]
pub fn ult<W: Word>(mode: FloatMode<W>, a: FloatClass<W>, b: FloatClass<W>) -> KnownBits<W> {
    fcmp(UNORDERED | LESS, mode, a, b)
}

/// Not greater.
#[inline]
pub fn ule<W: Word>(mode: FloatMode<W>, a: FloatClass<W>, b: FloatClass<W>) -> KnownBits<W> {
    fcmp(UNORDERED | LESS | EQUAL, mode, a, b)
}

/// Not equal.
#[inline]
pub fn une<W: Word>(mode: FloatMode<W>, a: FloatClass<W>, b: FloatClass<W>) -> KnownBits<W> {
    fcmp(UNORDERED | LESS | GREATER, mode, a, b)
}

/// Two floats stand in one of four relations, and a predicate is a set of those.
#[inline]
fn fcmp<W: Word>(predicate: u8, mode: FloatMode<W>, a: FloatClass<W>, b: FloatClass<W>) -> KnownBits<W> {
    let mut can_be = [W::Bool::constant(false); 2];
    for (is_possible, [a, b]) in readings(mode, [a, b]) {
        let [x, y] = [a, b].map(|side| either_zero(side).only(!NANS));
        let shared = Kinds(x.0 & y.0);
        // Only these kinds have more than one number, and the two zeros are equal.
        let can_differ = shared.has(either(SUBNORMAL | NORMAL));
        let relations = [
            (UNORDERED, a.has(NANS) | b.has(NANS)),
            (EQUAL, !shared.is_empty()),
            (LESS, can_differ | has_lower_kind(x, y)),
            (GREATER, can_differ | has_lower_kind(y, x)),
        ];
        for (relation, holds) in relations {
            let truth = usize::from(predicate & relation != 0);
            can_be[truth] = can_be[truth] | is_possible & holds;
        }
    }
    truth(can_be[0], can_be[1])
}

/// Each has both zeros or neither, and those count as one kind.
#[inline]
fn has_lower_kind<W: Word>(low: Kinds<W>, high: Kinds<W>) -> W::Bool {
    let [low, high] = [low, high].map(|side| side.only(!ZERO).0);
    !(low & high.fill_down() >> 1).is_zero()
}

#[inline]
fn truth<W: Word>(can_be_false: W::Bool, can_be_true: W::Bool) -> KnownBits<W> {
    KnownBits::from_masks(W::from_bool(!can_be_true), W::from_bool(!can_be_false))
}
