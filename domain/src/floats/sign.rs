//! Whether a float can be negative zero, and what it takes to know that.

use core::fmt;

use super::kind::{ABOVE_ZERO, Kinds, NANS, ZERO, minus};
use crate::{Abstract, Bits128, Boolean, Domain, Element, Run, Word, float, text};

/// The domain of [`FloatSign`].
pub struct FloatSignDomain;

/// Which of four classes a float can be in. It can always be a NaN.
///
/// Written as the classes, as in `nzero,pzero,pos:f32`, or as `any:f32` or `nan:f32`.
pub type FloatSign<W> = Element<FloatSignDomain, W>;

/// One item for each class of numbers. The infinities are negative and positive.
#[derive(Clone, Copy)]
#[expect(missing_docs, reason = "the names say it")]
pub struct Classes<T> {
    pub negative: T,
    pub negative_zero: T,
    pub positive_zero: T,
    pub positive: T,
}

const NAMES: [&str; 4] = ["neg", "nzero", "pzero", "pos"];
const KINDS: [u16; 4] = [minus(ABOVE_ZERO), minus(ZERO), ZERO, ABOVE_ZERO];

impl<W: Word> FloatSign<W> {
    /// The floats of `width` bits that are NaNs or in a class that is `possible`.
    #[inline]
    pub fn new(width: u32, possible: Classes<W::Bool>) -> Self {
        let Classes { negative, negative_zero, positive_zero, positive } = possible;
        Self::from_words(width, [negative, negative_zero, positive_zero, positive].map(W::from_bool))
    }

    /// The class of `x` alone.
    #[inline]
    pub fn of(x: W) -> Self {
        Self::from_kinds(x.width(), Kinds::of(x))
    }

    /// The least element that has floats of these kinds.
    #[inline]
    pub fn from_kinds(width: u32, kinds: Kinds<W>) -> Self {
        Self::from_words(width, KINDS.map(|class| W::from_bool(kinds.has(class))))
    }

    /// The kinds of its members.
    #[inline]
    pub fn kinds(self) -> Kinds<W> {
        let classes = KINDS.into_iter().zip(self.words);
        classes.fold(Kinds::new(NANS), |all, (class, word)| all | Kinds::new(class).only_if(word.bit(0)))
    }

    /// Which classes are possible.
    #[inline]
    pub fn classes(self) -> Classes<W::Bool> {
        let [negative, negative_zero, positive_zero, positive] = self.words.map(|word| word.bit(0));
        Classes { negative, negative_zero, positive_zero, positive }
    }

    /// The classes of either.
    #[inline]
    pub fn join(self, other: Self) -> Self {
        Self::from_words(self.width(), core::array::from_fn(|class| self.words[class] | other.words[class]))
    }

    /// The same value where `condition` holds, and only NaNs elsewhere.
    #[inline]
    pub fn only_if(self, condition: W::Bool) -> Self {
        self.map_words(|class| class & W::from_bool(condition))
    }
}

fn from_mask(width: u32, mask: u64) -> FloatSign<Bits128> {
    FloatSign::from_words(width, core::array::from_fn(|class| Bits128::new(1, mask >> class)))
}

impl Domain for FloatSignDomain {
    const NAME: &'static str = "negative-zero";
    const UNIT: &'static str = "facts";

    type Words<W: Word> = [W; 4];

    fn words<W: Word>(_width: u32, word: impl FnMut(u32) -> W) -> [W; 4] {
        [1; 4].map(word)
    }

    #[inline]
    fn contains<W: Word>(element: FloatSign<W>, value: W) -> W::Bool {
        Self::is_as_precise(FloatSign::of(value), element)
    }

    #[inline]
    fn is_as_precise<W: Word>(a: FloatSign<W>, b: FloatSign<W>) -> W::Bool {
        a.words.into_iter().zip(b.words).fold(W::Bool::constant(true), |all, (a, b)| all & a.ule(b))
    }

    fn score(element: FloatSign<Bits128>) -> u32 {
        element.words.iter().map(|class| u32::from(class.is_zero())).sum()
    }

    fn cover(runs: &[Run]) -> FloatSign<Bits128> {
        runs.iter().map(|run| FloatSign::of(run.value)).fold(from_mask(runs[0].value.width(), 0), FloatSign::join)
    }

    fn all(width: u32) -> impl Iterator<Item = FloatSign<Bits128>> {
        (0..1 << NAMES.len()).map(move |mask| from_mask(width, mask))
    }

    fn sample(draw: &mut dyn FnMut() -> Bits128) -> FloatSign<Bits128> {
        let random = draw();
        from_mask(random.width(), random.unsigned() as u64 % 17)
    }

    fn member(element: FloatSign<Bits128>, seed: Bits128) -> Option<Bits128> {
        let (sign, nan) = (seed.sign_bit(), seed.constant(float::nan(seed.width())));
        [seed, seed ^ sign, seed & sign, !seed & sign, nan].into_iter().find(|&value| element.contains(value))
    }

    fn parse(text: &str) -> Result<FloatSign<Bits128>, impl fmt::Display> {
        const USAGE: &str = "write any, nan, or some of neg,nzero,pzero,pos, and then :f16, :f32 or :f64";
        let (body, width) = text::split_format(text).ok_or(USAGE)?;
        let add = |mask, name| Some(mask | 1 << NAMES.iter().position(|&known| known == name)?);
        let mask = match body {
            "any" => Some(u64::MAX),
            "nan" => Some(0),
            _ => body.split(',').try_fold(0, add),
        };
        mask.map(|mask| from_mask(width, mask)).ok_or(USAGE)
    }

    fn write(element: FloatSign<Bits128>, out: &mut fmt::Formatter) -> fmt::Result {
        let mut names = NAMES.into_iter().zip(element.words).filter(|(_, class)| class.bit(0)).map(|(name, _)| name);
        if Self::score(element) == 0 {
            out.write_str("any")?;
        } else {
            out.write_str(names.next().unwrap_or("nan"))?;
            names.try_for_each(|name| write!(out, ",{name}"))?;
        }
        write!(out, ":f{}", element.width())
    }
}
