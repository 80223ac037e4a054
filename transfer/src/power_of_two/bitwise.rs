//! Operations that clear bits.

use soundbits_domain::{Abstract, Boolean, NonZero, PowerOfTwo, Word};

/// No bit is gained. Two single bits may miss each other, except at width 1.
#[inline]
pub fn and<W: Word>(a: PowerOfTwo<W>, b: PowerOfTwo<W>) -> PowerOfTwo<W> {
    let must_meet = a.is_strict() & b.is_strict() & W::Bool::constant(a.width() == 1);
    PowerOfTwo::new(a.width(), a.at_most_one_bit() | b.at_most_one_bit(), must_meet)
}

/// `x & -x` keeps one bit of any word that has one.
#[inline]
pub fn lowest_one<W: Word>(a: NonZero<W>) -> PowerOfTwo<W> {
    PowerOfTwo::new(a.width(), W::Bool::constant(true), a.holds())
}
