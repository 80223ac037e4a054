//! A number that divides a word.

use core::fmt;

use crate::{Abstract, Bits128, Boolean, Domain, Element, KnownBits, Run, Word, text};

/// The domain of [`Multiple`].
pub struct MultipleDomain;

/// The words whose unsigned value is a multiple of a base. Base 1 allows all, and base 0 only zero.
/// Written `12:i8`.
pub type Multiple<W> = Element<MultipleDomain, W>;

impl<W: Word> Multiple<W> {
    /// The multiples of `base`.
    #[inline]
    pub fn of(base: W) -> Self {
        Self::from_words(base.width(), [base])
    }

    /// What divides every member.
    #[inline]
    pub fn base(self) -> W {
        self.words[0]
    }

    /// The smallest element with the members of both: their greatest common divisor, by Euclid.
    #[inline]
    pub fn join(self, other: Self) -> Self {
        // Two steps at least halve both words, so one turn for each bit is enough.
        let two_steps = |(x, y): (W, W), _| (x.urem(y), y.urem(x.urem(y)));
        let unfinished = |(x, y): (W, W)| !x.is_zero() & !y.is_zero();
        let (x, y) = self.base().all_ones().fold_ones((self.base(), other.base()), unfinished, two_steps);
        Self::of(x.is_zero().select(y, x))
    }
}

impl Domain for MultipleDomain {
    const NAME: &'static str = "multiple";
    const UNIT: &'static str = "bits";

    type Words<W: Word> = [W; 1];

    fn words<W: Word>(width: u32, word: impl FnMut(u32) -> W) -> [W; 1] {
        [width].map(word)
    }

    #[inline]
    fn contains<W: Word>(element: Multiple<W>, value: W) -> W::Bool {
        value.urem(element.base()).is_zero()
    }

    fn is_as_precise<W: Word>(a: Multiple<W>, b: Multiple<W>) -> W::Bool {
        b.contains(a.base())
    }

    fn score(element: Multiple<Bits128>) -> u32 {
        element.base().unsigned().checked_ilog2().unwrap_or(element.width())
    }

    fn cover(runs: &[Run]) -> Multiple<Bits128> {
        runs.iter().map(|run| Multiple::of(run.value)).fold(Multiple::of(runs[0].value), Multiple::join)
    }

    fn all(width: u32) -> impl Iterator<Item = Multiple<Bits128>> {
        KnownBits::any(width).members().map(Multiple::of)
    }

    /// Small bases that share factors, as strides and sizes do, and now and then any base.
    fn sample(draw: &mut dyn FnMut() -> Bits128) -> Multiple<Bits128> {
        let [a, b, kind] = [(); 3].map(|()| draw());
        let small = a.wide_constant((a.unsigned() % 13 + 1) * (b.unsigned() % 11 + 1));
        Multiple::of([small, small, small * b.lowest_one(), a][kind.unsigned() as usize % 4])
    }

    /// A small seed counts the multiples, and any other is rounded down to one.
    fn member(element: Multiple<Bits128>, seed: Bits128) -> Option<Bits128> {
        let (base, below) = (element.base(), seed - seed.urem(element.base()));
        Some(if below.is_zero() && seed.mul_high(base).is_zero() { seed * base } else { below })
    }

    fn parse(text: &str) -> Result<Multiple<Bits128>, impl fmt::Display> {
        match text::split_width(text)? {
            (base, _) if base.starts_with('-') => Err("a base is not negative"),
            (base, width) => text::number(base, width).map(Multiple::of),
        }
    }

    fn write(element: Multiple<Bits128>, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}:i{}", element.base().unsigned(), element.width())
    }
}
