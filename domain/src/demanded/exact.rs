//! One word that a rule is told exactly.

use core::fmt;

use crate::{Bits128, Domain, Element, KnownBits, PatternError, Run, Word};

/// The domain of [`Exact`].
pub struct ExactDomain;

/// One word, such as the demanded bits of a result or a constant operand. Written high bit first,
/// as in `0011`. It is an operand only: no element covers two words.
pub type Exact<W> = Element<ExactDomain, W>;

impl<W: Word> Exact<W> {
    /// That word alone.
    #[inline]
    pub fn new(word: W) -> Self {
        Self::from_words(word.width(), [word])
    }

    /// The word.
    #[inline]
    pub fn word(self) -> W {
        self.words[0]
    }
}

impl Domain for ExactDomain {
    const NAME: &'static str = "exact";
    const UNIT: &'static str = "bits";

    type Words<W: Word> = [W; 1];

    fn words<W: Word>(width: u32, word: impl FnMut(u32) -> W) -> [W; 1] {
        [width].map(word)
    }

    #[inline]
    fn contains<W: Word>(element: Exact<W>, value: W) -> W::Bool {
        element.word().equals(value)
    }

    /// All elements have one size.
    fn is_as_precise<W: Word>(_: Exact<W>, _: Exact<W>) -> W::Bool {
        crate::Boolean::constant(true)
    }

    fn is_within<W: Word>(a: Exact<W>, b: Exact<W>) -> W::Bool {
        a.word().equals(b.word())
    }

    fn score(element: Exact<Bits128>) -> u32 {
        element.word().width()
    }

    fn cover(runs: &[Run]) -> Exact<Bits128> {
        Exact::new(runs[0].value)
    }

    fn all(width: u32) -> impl Iterator<Item = Exact<Bits128>> {
        KnownBits::any(width).members().map(Exact::new)
    }

    fn member(element: Exact<Bits128>, _seed: Bits128) -> Option<Bits128> {
        Some(element.word())
    }

    fn parse(text: &str) -> Result<Exact<Bits128>, impl fmt::Display> {
        parse_word(text).map(Exact::new)
    }

    fn write(element: Exact<Bits128>, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", KnownBits::constant(element.word()))
    }
}

/// Reads a pattern that has no unknown bit.
pub(crate) fn parse_word(text: &str) -> Result<Bits128, &'static str> {
    match KnownBits::<Bits128>::from_pattern(text) {
        Ok(bits) if bits.is_constant() => Ok(bits.min()),
        Err(PatternError::TooWide(_)) => Err("a word has at most 128 bits"),
        _ => Err("write each bit as 0 or 1, high bit first, as in 0011"),
    }
}
