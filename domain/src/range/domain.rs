//! Ranges as a [`Domain`].

use core::fmt;

use super::value::RangeDomain;
use crate::{Abstract, Bits128, Boolean, Domain, KnownBits, Range, Run, Word, text};

const MILLIBITS: u32 = 1000;

impl Range<Bits128> {
    pub(super) fn from_text(text: &str) -> Result<Self, &'static str> {
        match text::split_width(text)? {
            ("any", width) => Ok(Self::any(width)),
            ("empty", width) => Ok(Self::empty(width)),
            (body, width) => {
                let (first, last) = body.split_once("..").unwrap_or((body, body));
                Ok(Self::new(text::number(first, width)?, text::number(last, width)?))
            }
        }
    }
}

impl Domain for RangeDomain {
    const NAME: &'static str = "range";
    const UNIT: &'static str = "millibits";

    type Words<W: Word> = [W; 3];

    fn words<W: Word>(width: u32, word: impl FnMut(u32) -> W) -> [W; 3] {
        [width, width, 1].map(word)
    }

    #[inline]
    fn contains<W: Word>(range: Range<W>, value: W) -> W::Bool {
        let (from_first, to_last) = (range.first().ule(value), value.ule(range.last()));
        !range.is_empty() & (from_first & to_last | range.wraps() & (from_first | to_last))
    }

    fn is_as_precise<W: Word>(a: Range<W>, b: Range<W>) -> W::Bool {
        (!a.is_empty()).implies(!b.is_empty() & a.span().ule(b.span()))
    }

    fn is_within<W: Word>(a: Range<W>, b: Range<W>) -> W::Bool {
        a.is_within(b)
    }

    fn meet<W: Word>(a: Range<W>, b: Range<W>) -> Option<Range<W>> {
        Some(a.meet(b))
    }

    /// The width less the logarithm of the size. The empty range scores as a constant does.
    fn score(range: Range<Bits128>) -> u32 {
        let size = if range.is_empty() { Some(1) } else { range.span().unsigned().checked_add(1) };
        size.map_or(0, |size| range.width() * MILLIBITS - log2_in_millibits(size))
    }

    /// Leaves out the largest gap. With no room to sort the values, it drops them into buckets
    /// narrower than that gap, many buckets at a time, and compares only their extremes.
    fn cover(runs: &[Run]) -> Range<Bits128> {
        const BUCKETS: usize = 64;
        let values = || runs.iter().map(|run| run.value.unsigned());
        let (min, max) = values().fold((u128::MAX, 0), |(min, max), value| (min.min(value), max.max(value)));
        let range = |first, last| Range::new(runs[0].value.wide_constant(first), runs[0].value.wide_constant(last));
        let shift = ((max - min) / runs.len() as u128).max(1).ilog2();
        let (mut best, mut previous) = (range(min, max), min);
        for offset in (0..=(max - min) >> shift).step_by(BUCKETS) {
            let mut buckets = [None; BUCKETS];
            for value in values() {
                if let Some(bucket) = buckets.get_mut(((value - min) >> shift).wrapping_sub(offset) as usize) {
                    let (low, high) = bucket.unwrap_or((value, value));
                    *bucket = Some((value.min(low), value.max(high)));
                }
            }
            for (low, high) in buckets.into_iter().flatten() {
                if previous < low && range(low, previous).span().ult(best.span()) {
                    best = range(low, previous);
                }
                previous = high;
            }
        }
        best
    }

    /// Leaves out the largest gap, which ends where one of the ranges starts.
    fn hull(ranges: &mut [Range<Bits128>]) -> Option<Range<Bits128>> {
        ranges.sort_unstable_by_key(|range| range.first().unsigned());
        let wrapped = ranges.iter().filter(|range| range.wraps()).map(|range| range.last()).reduce(Word::umax);
        let (mut reach, mut best) = (wrapped.unwrap_or(ranges[0].first()), Range::any(ranges[0].width()));
        for range in ranges.iter() {
            let around = Range::new(range.first(), reach);
            if around.wraps() && around.span().ult(best.span()) {
                best = around;
            }
            reach = reach.umax(range.max());
        }
        let straight = Range::new(ranges[0].first(), reach);
        Some(if wrapped.is_none() && straight.span().ule(best.span()) { straight } else { best })
    }

    /// Cuts where the sign changes, then halfway between the ends' lengths, and then at the highest bit in which they differ.
    fn halves(range: Range<Bits128>) -> Option<[Range<Bits128>; 2]> {
        let (first, last) = (range.first(), range.last());
        let length = |word: Bits128| u128::BITS - word.unsigned().leading_zeros();
        let middle = |least: Bits128, greatest: Bits128| match [least, greatest].map(length) {
            [short, long] if short != long => least.one() << short.midpoint(long),
            _ => greatest & !((least ^ greatest).fill_down() >> 1),
        };
        let second = match (first.is_negative(), last.is_negative()) {
            _ if range.is_empty() || range.is_constant() => return None,
            _ if range.wraps() => first.zero(),
            (false, true) => first.sign_bit(),
            (false, false) => middle(first, last),
            (true, _) => -middle(!last, !first),
        };
        Some([Range::new(first, second - first.one()), Range::new(second, last)])
    }

    fn all(width: u32) -> impl Iterator<Item = Range<Bits128>> {
        let words = move || KnownBits::any(width).members();
        let ranges = words().flat_map(move |first| words().map(move |last| Range::new(first, last)));
        ranges.filter(|range| !(range.is_full() && range.wraps()))
    }

    /// Either two random ends, or a random start and a random size.
    fn sample(draw: &mut dyn FnMut() -> Bits128) -> Range<Bits128> {
        let (first, other) = (draw(), draw());
        Range::new(first, if draw().bit(0) { other } else { first + other }).normalised()
    }

    /// Any other seed counts from the first member, or back from the last if it is negative.
    fn member(range: Range<Bits128>, seed: Bits128) -> Option<Bits128> {
        let size = range.span() + seed.one();
        let counted =
            if seed.is_negative() { range.last() - (!seed).urem(size) } else { range.first() + seed.urem(size) };
        [seed, counted].into_iter().find(|&value| range.contains(value))
    }

    fn empty(width: u32) -> Option<Range<Bits128>> {
        Some(Range::empty(width))
    }

    fn parse(text: &str) -> Result<Range<Bits128>, impl fmt::Display> {
        Range::from_text(text)
    }

    fn write(range: Range<Bits128>, out: &mut fmt::Formatter) -> fmt::Result {
        if range.is_empty() {
            out.write_str("empty")
        } else if range.is_full() && !range.wraps() {
            write!(out, "any:i{}", range.width())
        } else {
            write!(out, "{}..{}:i{}", range.first().unsigned(), range.last().unsigned(), range.width())
        }
    }
}

/// Rounded down. Squaring a number doubles its logarithm, which brings out the next binary digit.
fn log2_in_millibits(size: u128) -> u32 {
    const POINT: u32 = 62;
    const DIGITS: u32 = 32;
    let whole = size.ilog2();
    let (mut mantissa, mut logarithm) = (size << size.leading_zeros() >> (u128::BITS - 1 - POINT), u64::from(whole));
    for _ in 0..DIGITS {
        mantissa = (mantissa * mantissa) >> POINT;
        let digit = mantissa >> (POINT + 1);
        (mantissa, logarithm) = (mantissa >> digit, logarithm << 1 | digit as u64);
    }
    ((logarithm * u64::from(MILLIBITS)) >> DIGITS) as u32
}
