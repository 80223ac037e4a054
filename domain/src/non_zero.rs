//! Whether a word can be zero.

use core::fmt;

use crate::{Abstract, Bits128, Boolean, Domain, Element, Run, Word, text};

/// The domain of [`NonZero`].
pub struct NonZeroDomain;

/// Every word but zero, or else every word. Written `nonzero:i8` and `any:i8`.
pub type NonZero<W> = Element<NonZeroDomain, W>;

impl<W: Word> NonZero<W> {
    /// Without zero where `holds`.
    #[inline]
    pub fn new(width: u32, holds: W::Bool) -> Self {
        Self::from_words(width, [W::from_bool(holds)])
    }

    /// Whether zero is excluded.
    #[inline]
    pub fn holds(self) -> W::Bool {
        self.words[0].bit(0)
    }

    /// Every word of this width.
    #[inline]
    pub fn any(width: u32) -> Self {
        Self::new(width, W::Bool::constant(false))
    }

    /// The members of either.
    #[inline]
    pub fn join(self, other: Self) -> Self {
        Self::new(self.width(), self.holds() & other.holds())
    }

    /// The members of both.
    #[inline]
    pub fn meet(self, other: Self) -> Self {
        Self::new(self.width(), self.holds() | other.holds())
    }
}

impl Domain for NonZeroDomain {
    const NAME: &'static str = "non-zero";
    const UNIT: &'static str = "facts";

    type Words<W: Word> = [W; 1];

    fn words<W: Word>(_width: u32, word: impl FnMut(u32) -> W) -> [W; 1] {
        [1].map(word)
    }

    #[inline]
    fn contains<W: Word>(element: NonZero<W>, value: W) -> W::Bool {
        element.holds().implies(!value.is_zero())
    }

    fn is_as_precise<W: Word>(a: NonZero<W>, b: NonZero<W>) -> W::Bool {
        b.holds().implies(a.holds())
    }

    fn meet<W: Word>(a: NonZero<W>, b: NonZero<W>) -> Option<NonZero<W>> {
        Some(a.meet(b))
    }

    fn score(element: NonZero<Bits128>) -> u32 {
        element.holds().into()
    }

    fn cover(runs: &[Run]) -> NonZero<Bits128> {
        NonZero::new(runs[0].value.width(), runs.iter().all(|run| !run.value.is_zero()))
    }

    fn all(width: u32) -> impl Iterator<Item = NonZero<Bits128>> {
        [true, false].into_iter().map(move |holds| NonZero::new(width, holds))
    }

    fn sample(draw: &mut dyn FnMut() -> Bits128) -> NonZero<Bits128> {
        let random = draw();
        NonZero::new(random.width(), random.bit(0))
    }

    fn parse(text: &str) -> Result<NonZero<Bits128>, impl fmt::Display> {
        match text::split_width(text)? {
            ("nonzero", width) => Ok(NonZero::new(width, true)),
            ("any", width) => Ok(NonZero::new(width, false)),
            _ => Err("write nonzero or any, as in nonzero:i8"),
        }
    }

    fn write(element: NonZero<Bits128>, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}:i{}", if element.holds() { "nonzero" } else { "any" }, element.width())
    }
}
