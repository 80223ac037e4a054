//! The twelve kinds of float, as masks: six of each sign, from the negative NaNs up to the positive ones.
//!
//! A plain name is the positive kind, so `minus(NORMAL) | either(ZERO)` has three.

use core::ops::{BitOr, Neg};

use crate::{Boolean, Choose, Word, float};

/// The number of kinds.
pub const COUNT: u32 = 12;

/// Positive zero.
pub const ZERO: u16 = 1 << 6;
/// Between zero and the least normal number.
pub const SUBNORMAL: u16 = ZERO << 1;
/// The other finite numbers.
pub const NORMAL: u16 = SUBNORMAL << 1;
/// Positive infinity.
pub const INFINITY: u16 = NORMAL << 1;
/// A quiet NaN.
pub const QUIET: u16 = INFINITY << 1;
/// A signalling NaN.
pub const SIGNALING: u16 = QUIET << 1;

/// From zero up, but for infinity.
pub const FINITE: u16 = ZERO | SUBNORMAL | NORMAL;
/// Above zero, infinity too.
pub const ABOVE_ZERO: u16 = SUBNORMAL | NORMAL | INFINITY;
/// Each kind whose sign bit is clear.
pub const POSITIVE: u16 = FINITE | INFINITY | QUIET | SIGNALING;
/// The NaNs of both signs.
pub const NANS: u16 = either(QUIET | SIGNALING);

/// The same kinds with the other sign.
pub const fn minus(kinds: u16) -> u16 {
    kinds.reverse_bits() >> (u16::BITS - COUNT)
}

/// The same kinds with either sign.
pub const fn either(kinds: u16) -> u16 {
    kinds | minus(kinds)
}

/// A set of kinds, with one bit for each.
#[derive(Clone, Copy)]
pub struct Kinds<W>(pub W);

impl<W: Word> Kinds<W> {
    /// These alone.
    #[inline]
    pub fn new(kinds: u16) -> Self {
        Self(W::new(COUNT, kinds.into()))
    }

    /// The kind of `x`.
    #[inline]
    pub fn of(x: W) -> Self {
        let (magnitude, width) = (x & !x.sign_bit(), x.width());
        let ends =
            [1, float::least_normal(width), float::infinity(width), float::infinity(width) + 1, float::nan(width)];
        let below = ends.into_iter().zip([ZERO, SUBNORMAL, NORMAL, INFINITY, SIGNALING]);
        let kind = below.rfold(Self::new(QUIET), |above, (end, kind)| {
            magnitude.ult(x.constant(end)).select(Self::new(kind), above)
        });
        x.is_negative().select(-kind, kind)
    }

    /// Whether it has any of these.
    #[inline]
    pub fn has(self, kinds: u16) -> W::Bool {
        !self.only(kinds).is_empty()
    }

    /// Whether it has none.
    #[inline]
    pub fn is_empty(self) -> W::Bool {
        self.0.is_zero()
    }

    /// Those that are among these.
    #[inline]
    pub fn only(self, kinds: u16) -> Self {
        Self(self.0 & Self::new(kinds).0)
    }

    /// The same where `condition` holds, and none elsewhere.
    #[inline]
    pub fn only_if(self, condition: W::Bool) -> Self {
        condition.select(self, Self::new(0))
    }
}

impl<W: Word> BitOr for Kinds<W> {
    type Output = Self;
    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl<W: Word> Neg for Kinds<W> {
    type Output = Self;
    #[inline]
    fn neg(self) -> Self {
        Self(self.0.reverse_bits())
    }
}

impl<W: Word> Choose<W::Bool> for Kinds<W> {
    #[inline]
    fn choose(condition: W::Bool, then: Self, otherwise: Self) -> Self {
        Self(condition.select(then.0, otherwise.0))
    }
}
