//! Whether an operation can be replaced by a simpler one.

use core::array;
use core::fmt;

use super::exact::parse_word;
use crate::{Bits128, Boolean, Domain, Element, KnownBits, Run, Word};

/// The domain of [`Simplification`], of one word, and of [`WithConstant`], of two.
///
/// A run's value is one bit, set if the replacement does harm. If the replacement has a constant,
/// the run's last input is the one that it tries.
pub struct SimplificationDomain<const WORDS: usize>;

/// Whether a replacement applies. Written `yes` or `no`. It is a result only.
pub type Simplification<W> = Element<SimplificationDomain<1>, W>;

/// A [`Simplification`], and the constant in its replacement. Written `yes:0011` or `no:0000`.
pub type WithConstant<W> = Element<SimplificationDomain<2>, W>;

impl<W: Word> Simplification<W> {
    /// One that applies where `condition` holds.
    #[inline]
    pub fn when(condition: W::Bool) -> Self {
        Self::from_words(1, [W::from_bool(condition)])
    }

    /// The same, with this constant where it applies.
    #[inline]
    pub fn with(self, constant: W) -> WithConstant<W> {
        WithConstant::from_words(1, [self.words[0], self.applies().select(constant, constant.zero())])
    }
}

impl<W: Word> WithConstant<W> {
    /// The constant, if the replacement applies.
    #[inline]
    pub fn constant(self) -> W {
        self.words[1]
    }
}

impl<W: Word, const WORDS: usize> Element<SimplificationDomain<WORDS>, W> {
    /// Whether the replacement is defined wherever the original is, and has its demanded bits.
    #[inline]
    pub fn applies(self) -> W::Bool {
        self.words[0].bit(0)
    }

    /// It drops the constant if it has no room for one.
    fn from_parts(applies: W::Bool, constant: W) -> Self {
        Self::from_words(1, array::from_fn(|index| [W::from_bool(applies), constant][index]))
    }
}

impl<const WORDS: usize> Domain for SimplificationDomain<WORDS> {
    const NAME: &'static str = "simplification";
    const UNIT: &'static str = "replacements";

    type Words<W: Word> = [W; WORDS];

    fn words<W: Word>(width: u32, word: impl FnMut(u32) -> W) -> [W; WORDS] {
        array::from_fn(|index| [1, width][index]).map(word)
    }

    /// Without the inputs, no value is ruled out.
    fn contains<W: Word>(_: Element<Self, W>, _: W) -> W::Bool {
        Boolean::constant(true)
    }

    fn admits<W: Word>(result: Element<Self, W>, inputs: &[W], harm: W) -> W::Bool {
        let tries = |claimed, &constant: &W| claimed & constant.equals(inputs[inputs.len() - 1]);
        result.words[1..].iter().fold(result.applies(), tries).implies(harm.is_zero())
    }

    fn is_as_precise<W: Word>(a: Element<Self, W>, b: Element<Self, W>) -> W::Bool {
        b.applies().implies(a.applies())
    }

    fn score(element: Element<Self, Bits128>) -> u32 {
        element.applies().into()
    }

    fn cover(runs: &[Run]) -> Element<Self, Bits128> {
        let last = runs[0].inputs[runs[0].inputs.len() - 1];
        // A run rules out one constant at most, so this many hold a harmless one if any exists.
        let constants = KnownBits::any(last.width()).members().take(if WORDS == 1 { 1 } else { runs.len() + 1 });
        let is_sound =
            |&result: &Element<Self, Bits128>| runs.iter().all(|run| Self::admits(result, run.inputs, run.value));
        let mut results = constants.map(|constant| Element::from_parts(true, constant));
        results.find(is_sound).unwrap_or(Element::from_parts(false, last.zero()))
    }

    fn all(_width: u32) -> impl Iterator<Item = Element<Self, Bits128>> {
        core::iter::empty()
    }

    fn sample(draw: &mut dyn FnMut() -> Bits128) -> Element<Self, Bits128> {
        Element::from_parts(draw().bit(0), draw())
    }

    fn parse(text: &str) -> Result<Element<Self, Bits128>, impl fmt::Display> {
        let (answer, constant) = match (WORDS, text.split_once(':')) {
            (1, _) => (text, Bits128::new(1, 0)),
            (_, Some((answer, digits))) => (answer, parse_word(digits)?),
            (_, None) => return Err("the constant is missing: write it last, as in yes:0011"),
        };
        match answer {
            "yes" | "no" => Ok(Element::from_parts(answer == "yes", constant)),
            _ => Err("write yes or no"),
        }
    }

    fn write(element: Element<Self, Bits128>, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(if element.applies() { "yes" } else { "no" })?;
        element.words[1..].iter().try_for_each(|&constant| write!(out, ":{}", KnownBits::constant(constant)))
    }
}
