//! Whether a word is a power of two, read as unsigned.

use core::fmt;

use crate::{Abstract, Bits128, Boolean, Domain, Element, NonZero, Run, Word, text};

/// The domain of [`PowerOfTwo`]. Its words are two bits: at most one bit is set, and at least one is.
pub struct PowerOfTwoDomain;

/// The words with one bit set, those and zero, or every word. Written `strict:i8`, `or-zero:i8` and
/// `any:i8`. At width 1 the last two are one element, `or-zero:i1`.
pub type PowerOfTwo<W> = Element<PowerOfTwoDomain, W>;

/// Whether `value` is a power of two or zero.
#[inline]
pub fn has_at_most_one_bit<W: Word>(value: W) -> W::Bool {
    (value & (value - value.one())).is_zero()
}

impl<W: Word> PowerOfTwo<W> {
    /// The least element that holds the words of which these two facts are known.
    #[inline]
    pub fn new(width: u32, at_most_one_bit: W::Bool, non_zero: W::Bool) -> Self {
        let at_most_one_bit = at_most_one_bit | W::Bool::constant(width == 1);
        Self::from_words(width, [at_most_one_bit, at_most_one_bit & non_zero].map(W::from_bool))
    }

    /// Every word of this width.
    #[inline]
    pub fn any(width: u32) -> Self {
        Self::new(width, W::Bool::constant(false), W::Bool::constant(false))
    }

    /// No word at all.
    #[inline]
    pub fn empty(width: u32) -> Self {
        Self::from_words(width, [0, 1].map(|bit| W::new(1, bit)))
    }

    /// Whether every member is a power of two or zero.
    #[inline]
    pub fn at_most_one_bit(self) -> W::Bool {
        self.words[0].bit(0)
    }

    /// Whether every member is a power of two.
    #[inline]
    pub fn is_strict(self) -> W::Bool {
        self.words[1].bit(0)
    }

    /// What it says about zero.
    #[inline]
    pub fn non_zero(self) -> NonZero<W> {
        NonZero::new(self.width(), self.is_strict()).with_witness(self.witness())
    }

    /// Whether there is no member: the words are not ones that [`new`](Self::new) gives.
    #[inline]
    pub fn is_empty(self) -> W::Bool {
        !self.at_most_one_bit() & (self.is_strict() | W::Bool::constant(self.width() == 1))
    }

    /// The members of either.
    #[inline]
    pub fn join(self, other: Self) -> Self {
        let at_most_one_bit = self.at_most_one_bit() & other.at_most_one_bit();
        let both = Self::new(self.width(), at_most_one_bit, self.is_strict() & other.is_strict());
        self.is_empty().select(other, other.is_empty().select(self, both))
    }

    /// The members of both. The elements form a chain, so it is one of the two.
    #[inline]
    pub fn meet(self, other: Self) -> Self {
        PowerOfTwoDomain::is_as_precise(self, other).select(self, other)
    }
}

impl Domain for PowerOfTwoDomain {
    const NAME: &'static str = "power-of-two";
    const UNIT: &'static str = "facts";

    type Words<W: Word> = [W; 2];

    fn words<W: Word>(_width: u32, word: impl FnMut(u32) -> W) -> [W; 2] {
        [1, 1].map(word)
    }

    #[inline]
    fn contains<W: Word>(element: PowerOfTwo<W>, value: W) -> W::Bool {
        !element.is_empty()
            & element.at_most_one_bit().implies(has_at_most_one_bit(value))
            & element.non_zero().contains(value)
    }

    #[inline]
    fn is_as_precise<W: Word>(a: PowerOfTwo<W>, b: PowerOfTwo<W>) -> W::Bool {
        let has_its_facts = b.at_most_one_bit().implies(a.at_most_one_bit()) & b.is_strict().implies(a.is_strict());
        (!a.is_empty()).implies(!b.is_empty() & has_its_facts)
    }

    fn meet<W: Word>(a: PowerOfTwo<W>, b: PowerOfTwo<W>) -> Option<PowerOfTwo<W>> {
        Some(a.meet(b))
    }

    /// One for "at most one bit", unless the width says so already, and one more for "not zero".
    fn score(element: PowerOfTwo<Bits128>) -> u32 {
        let holds = |fact: bool| u32::from(fact || element.is_empty());
        holds(element.at_most_one_bit()) + holds(element.is_strict()) - u32::from(element.width() == 1)
    }

    fn cover(runs: &[Run]) -> PowerOfTwo<Bits128> {
        let always = |fact: fn(Bits128) -> bool| runs.iter().all(|run| fact(run.value));
        PowerOfTwo::new(runs[0].value.width(), always(has_at_most_one_bit), always(|value| !value.is_zero()))
    }

    fn all(width: u32) -> impl Iterator<Item = PowerOfTwo<Bits128>> {
        (0..if width == 1 { 2 } else { 3 }).map(move |rank| of_rank(width, rank))
    }

    fn sample(draw: &mut dyn FnMut() -> Bits128) -> PowerOfTwo<Bits128> {
        let random = draw();
        of_rank(random.width(), random.unsigned() as u64 % 3)
    }

    /// Any other seed numbers a bit.
    fn member(element: PowerOfTwo<Bits128>, seed: Bits128) -> Option<Bits128> {
        let numbered = seed.one() << (seed.unsigned() % u128::from(seed.width())) as u32;
        [seed, numbered].into_iter().find(|&value| element.contains(value))
    }

    fn empty(width: u32) -> Option<PowerOfTwo<Bits128>> {
        Some(PowerOfTwo::empty(width))
    }

    fn parse(text: &str) -> Result<PowerOfTwo<Bits128>, impl fmt::Display> {
        match text::split_width(text)? {
            ("strict", width) => Ok(PowerOfTwo::new(width, true, true)),
            ("or-zero", width) => Ok(PowerOfTwo::new(width, true, false)),
            ("any", width) => Ok(PowerOfTwo::any(width)),
            ("empty", width) => Ok(PowerOfTwo::empty(width)),
            _ => Err("write strict, or-zero or any, as in strict:i8"),
        }
    }

    fn write(element: PowerOfTwo<Bits128>, out: &mut fmt::Formatter) -> fmt::Result {
        let body = match (element.at_most_one_bit(), element.is_strict()) {
            _ if element.is_empty() => return out.write_str("empty"),
            (true, true) => "strict",
            (true, false) => "or-zero",
            (false, _) => "any",
        };
        write!(out, "{body}:i{}", element.width())
    }
}

/// The elements, from the most precise at 0 to the least at 2.
fn of_rank(width: u32, rank: u64) -> PowerOfTwo<Bits128> {
    PowerOfTwo::new(width, rank < 2, rank < 1)
}
