//! Conversions between formats, and to and from integers.

use soundbits_domain::kind::{FINITE, INFINITY, NORMAL, QUIET, SIGNALING, SUBNORMAL, ZERO, either, minus};
use soundbits_domain::{Abstract, Boolean, FloatClass, FloatMode, Kinds, KnownBits, Word, float};

use super::mode::arithmetic;
use super::rows::{mirrored, propagated};

const HALF: u32 = 16;

/// Every subnormal is a normal number of the next format.
#[inline]
pub fn fpext<W: Word>(mode: FloatMode<W>, a: FloatClass<W>, width: u32) -> FloatClass<W> {
    arithmetic(mode, [a], width, |[a]| unchanged(a) | mirrored([a], &[([SUBNORMAL | NORMAL], NORMAL)]))
}

/// Every subnormal is too small for a narrower format, and a normal number can be too small or too large.
#[inline]
pub fn fptrunc<W: Word>(mode: FloatMode<W>, a: FloatClass<W>, width: u32) -> FloatClass<W> {
    arithmetic(mode, [a], width, |[a]| {
        unchanged(a) | mirrored([a], &[([SUBNORMAL], ZERO), ([NORMAL], FINITE | INFINITY)])
    })
}

/// Zero gives positive zero, and all else a normal number unless it overflows.
#[inline]
pub fn uitofp<W: Word>(a: KnownBits<W>, width: u32) -> FloatClass<W> {
    FloatClass::new(width, of_naturals(a, width))
}

/// Likewise for each sign. The negative number that is nearest to zero has all its unknown bits set.
#[inline]
pub fn sitofp<W: Word>(a: KnownBits<W>, width: u32) -> FloatClass<W> {
    let sign = a.ones().sign_bit();
    let negative = of_magnitudes(-(a.max() | sign), -(a.min() | sign), width).only_if(!a.is_non_negative());
    FloatClass::new(width, of_naturals(a.with_zeros(sign), width).only_if(!a.is_negative()) | -negative)
}

/// Any finite kind can give zero. Only positive normal numbers give more, as far as the format reaches.
#[inline]
pub fn fptoui<W: Word>(a: FloatClass<W>, width: u32) -> KnownBits<W> {
    let reach = W::new(width, 0).all_ones() >> width.saturating_sub(if a.width() == HALF { HALF } else { width });
    let unknown = a.kinds().has(NORMAL).select(reach, reach.zero());
    KnownBits::from_value(reach.zero(), unknown).only_if(a.kinds().has(either(FINITE)))
}

/// Likewise below the sign bit. A negative normal number can give 0 and -1, which share no bit.
#[inline]
pub fn fptosi<W: Word>(a: FloatClass<W>, width: u32) -> KnownBits<W> {
    let natural = fptoui(a, width).with_zeros(W::new(width, 0).sign_bit());
    a.kinds().has(minus(NORMAL)).select(KnownBits::any(width), natural)
}

/// A kind is possible if the exponent and the fraction can each be as it needs.
#[inline]
pub fn from_bits<W: Word>(a: KnownBits<W>) -> FloatClass<W> {
    let field = |mask: u64| a.ones().constant(mask);
    let (exponent, quiet) = (float::infinity(a.width()), float::least_normal(a.width()) / 2);
    let (payload, fraction) = (quiet - 1, 2 * quiet - 1);
    let can_be_clear = |mask| (a.ones() & field(mask)).is_zero();
    let can_be_full = |mask| (a.zeros() & field(mask)).is_zero();
    let can_have_one = |mask| !(a.max() & field(mask)).is_zero();
    let can_be_mixed = can_have_one(exponent) & !(!a.min() & field(exponent)).is_zero();
    let kinds = [
        (ZERO, can_be_clear(exponent | fraction)),
        (SUBNORMAL, can_be_clear(exponent) & can_have_one(fraction)),
        (NORMAL, can_be_mixed),
        (INFINITY, can_be_full(exponent) & can_be_clear(fraction)),
        (QUIET, can_be_full(exponent | quiet)),
        (SIGNALING, can_be_full(exponent) & can_be_clear(quiet) & can_have_one(payload)),
    ];
    let sizes = kinds.into_iter().fold(Kinds::new(0), |all, (kind, can_be)| all | Kinds::new(kind).only_if(can_be));
    FloatClass::new(a.width(), sizes.only_if(!a.is_negative()) | -sizes.only_if(!a.is_non_negative()))
}

/// What the patterns of its kinds share.
#[inline]
pub fn to_bits<W: Word>(a: FloatClass<W>) -> KnownBits<W> {
    let (width, word) = (a.width(), |bits| W::new(a.width(), bits));
    let (exponent, quiet) = (float::infinity(width), float::least_normal(width) / 2);
    let patterns = [
        (ZERO, 0, 0),
        (SUBNORMAL, 0, 2 * quiet - 1),
        (NORMAL, 0, exponent | (2 * quiet - 1)),
        (INFINITY, exponent, 0),
        (QUIET, exponent | quiet, quiet - 1),
        (SIGNALING, exponent, quiet - 1),
    ];
    patterns.into_iter().fold(KnownBits::empty(width), |all, (kind, ones, unknown)| {
        let signed = |kind, sign| KnownBits::from_value(word(ones) | sign, word(unknown)).only_if(a.kinds().has(kind));
        all.join(signed(kind, word(0))).join(signed(minus(kind), word(0).sign_bit()))
    })
}

#[inline]
fn unchanged<W: Word>(a: Kinds<W>) -> Kinds<W> {
    a.only(either(ZERO | INFINITY)) | propagated([a])
}

#[inline]
fn of_naturals<W: Word>(a: KnownBits<W>, width: u32) -> Kinds<W> {
    let has_zero = a.min().is_zero();
    let least_other = has_zero.select(a.max().lowest_one(), a.min());
    Kinds::new(ZERO).only_if(has_zero) | of_magnitudes(least_other, a.max(), width).only_if(!a.max().is_zero())
}

/// The kinds of two whole numbers above zero, and so of all between them.
#[inline]
fn of_magnitudes<W: Word>(least: W, greatest: W, width: u32) -> Kinds<W> {
    // Half a step above the greatest finite number rounds to infinity: 65520 in half precision.
    let (length, digits) = (1 << (float::exponent_width(width) - 1), width - float::exponent_width(width));
    let overflows = |x: W| match x.width().checked_sub(length) {
        Some(spare) => (x.all_ones() << (x.width() - digits - 1) >> spare).ule(x),
        None => W::Bool::constant(false),
    };
    Kinds::new(NORMAL).only_if(!overflows(least)) | Kinds::new(INFINITY).only_if(overflows(greatest))
}
