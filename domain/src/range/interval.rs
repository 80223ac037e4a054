//! Ranges that do not wrap.

use core::fmt;

use super::value::RangeDomain;
use crate::{Abstract, Bits128, Boolean, Domain, Element, KnownBits, Range, Run, Word};

/// The domain of [`Interval`]. Its words are those of a [`Range`]. Written `3..7:i8`, and if signed `-3..7:i8`.
pub struct IntervalDomain<const SIGNED: bool>;

/// The words from a least to a greatest, in signed or in unsigned order. Unlike ranges, intervals are a lattice.
pub type Interval<W, const SIGNED: bool> = Element<IntervalDomain<SIGNED>, W>;

impl<W: Word, const SIGNED: bool> Interval<W, SIGNED> {
    /// The least interval with the members of `range`.
    pub fn around(range: Range<W>) -> Self {
        let [least, greatest] =
            if SIGNED { [range.signed_min(), range.signed_max()] } else { [range.min(), range.max()] };
        Self::from_words(range.width(), [least, greatest, range.words[2]])
    }

    /// The same members.
    pub fn to_range(self) -> Range<W> {
        Range::from_words(self.width(), self.words).only_if(Self::are_in_order(self.words[0], self.words[1]))
    }

    fn are_in_order(less: W, more: W) -> W::Bool {
        if SIGNED { less.sle(more) } else { less.ule(more) }
    }

    fn between(x: W, y: W) -> Self {
        Self::around(Self::are_in_order(x, y).select(Range::new(x, y), Range::new(y, x)))
    }

    /// Of two that are not empty.
    fn join(self, other: Self) -> Self {
        let [first, last] = [0, 1].map(|end| Self::between(self.words[end], other.words[end]).words[end]);
        Self::between(first, last)
    }
}

impl<const SIGNED: bool> Domain for IntervalDomain<SIGNED> {
    const NAME: &'static str = if SIGNED { "signed-range" } else { "unsigned-range" };
    const UNIT: &'static str = RangeDomain::UNIT;

    type Words<W: Word> = [W; 3];

    fn words<W: Word>(width: u32, word: impl FnMut(u32) -> W) -> [W; 3] {
        RangeDomain::words(width, word)
    }

    fn contains<W: Word>(interval: Interval<W, SIGNED>, value: W) -> W::Bool {
        interval.to_range().contains(value)
    }

    fn is_as_precise<W: Word>(a: Interval<W, SIGNED>, b: Interval<W, SIGNED>) -> W::Bool {
        a.to_range().is_empty() | b.contains(a.words[0]) & b.contains(a.words[1])
    }

    fn meet<W: Word>(a: Interval<W, SIGNED>, b: Interval<W, SIGNED>) -> Option<Interval<W, SIGNED>> {
        Some(Interval::around(a.to_range().meet(b.to_range())))
    }

    fn score(interval: Interval<Bits128, SIGNED>) -> u32 {
        RangeDomain::score(interval.to_range())
    }

    fn cover(runs: &[Run]) -> Interval<Bits128, SIGNED> {
        let alone = |run: &Run| Interval::between(run.value, run.value);
        runs.iter().map(alone).fold(alone(&runs[0]), Interval::<_, SIGNED>::join)
    }

    fn hull(intervals: &mut [Interval<Bits128, SIGNED>]) -> Option<Interval<Bits128, SIGNED>> {
        intervals.iter().copied().reduce(Interval::<_, SIGNED>::join)
    }

    fn halves(interval: Interval<Bits128, SIGNED>) -> Option<[Interval<Bits128, SIGNED>; 2]> {
        Some(RangeDomain::halves(interval.to_range())?.map(Interval::around))
    }

    fn all(width: u32) -> impl Iterator<Item = Interval<Bits128, SIGNED>> {
        let words = move || KnownBits::<Bits128>::any(width).members();
        words().flat_map(move |x| words().take_while(move |y| y.ule(x)).map(move |y| Interval::between(y, x)))
    }

    /// Between the ends of a random range.
    fn sample(draw: &mut dyn FnMut() -> Bits128) -> Interval<Bits128, SIGNED> {
        let range = RangeDomain::sample(draw);
        Interval::between(range.first(), range.last())
    }

    fn member(interval: Interval<Bits128, SIGNED>, seed: Bits128) -> Option<Bits128> {
        RangeDomain::member(interval.to_range(), seed)
    }

    fn empty(width: u32) -> Option<Interval<Bits128, SIGNED>> {
        Some(Interval::around(Range::empty(width)))
    }

    fn parse(text: &str) -> Result<Interval<Bits128, SIGNED>, impl fmt::Display> {
        let range = Range::<Bits128>::from_text(text)?;
        let interval = Interval::around(range);
        if interval.to_range().is_within(range) { Ok(interval) } else { Err("its first end is above its last") }
    }

    fn write(interval: Interval<Bits128, SIGNED>, out: &mut fmt::Formatter) -> fmt::Result {
        let range = interval.to_range();
        if SIGNED && !range.is_empty() && !range.is_full() {
            return write!(out, "{}..{}:i{}", range.first().signed(), range.last().signed(), range.width());
        }
        RangeDomain::write(range.normalised(), out)
    }
}
