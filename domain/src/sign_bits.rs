//! How many of a word's high bits equal its sign.

use core::fmt;

use crate::{Abstract, Bits128, Boolean, Domain, Element, Run, Word, text};

/// The domain of [`SignBits`]. Its one word is the [`payload`](SignBits::payload).
pub struct SignBitsDomain;

/// The words whose top `n` bits are equal, for an `n` from 1 to the width. Written `3:i8`.
pub type SignBits<W> = Element<SignBitsDomain, W>;

impl<W: Word> SignBits<W> {
    /// The words that copy their sign everywhere above `payload`, which must be a run of low ones.
    #[inline]
    pub fn from_payload(payload: W) -> Self {
        Self::from_words(payload.width(), [payload & !payload.sign_bit()])
    }

    /// The words with at least `count` sign bits, the sign included. A count of 0 says as little as 1.
    #[inline]
    pub fn at_least(count: W) -> Self {
        Self::from_payload(count.all_ones() >> count)
    }

    /// The least element that contains `value`.
    #[inline]
    pub fn covering(value: W) -> Self {
        Self::from_payload(unlike_sign(value).fill_down())
    }

    /// Every word of this width.
    #[inline]
    pub fn any(width: u32) -> Self {
        Self::from_payload(W::new(width, 0).all_ones())
    }

    /// No word at all.
    #[inline]
    pub fn empty(width: u32) -> Self {
        Self::from_words(width, [W::new(width, 0).all_ones()])
    }

    /// The low bits that may differ from the sign. It is the greatest member, and its complement is the least.
    #[inline]
    pub fn payload(self) -> W {
        self.words[0]
    }

    /// The number of sign bits, the sign included.
    #[inline]
    pub fn count(self) -> W {
        self.payload().leading_zeros()
    }

    /// Whether there is no member: the payload is not a run of low ones that spares the sign.
    #[inline]
    pub fn is_empty(self) -> W::Bool {
        let payload = self.payload();
        !(payload >> 1 & !payload | payload & payload.sign_bit()).is_zero()
    }

    /// The members of either.
    #[inline]
    pub fn join(self, other: Self) -> Self {
        let both = Self::from_payload(self.payload() | other.payload());
        self.is_empty().select(other, other.is_empty().select(self, both))
    }

    /// The members of both.
    #[inline]
    pub fn meet(self, other: Self) -> Self {
        let both = Self::from_payload(self.payload() & other.payload());
        (self.is_empty() | other.is_empty()).select(Self::empty(self.width()), both)
    }
}

/// The bits of `value` that differ from its sign.
#[inline]
fn unlike_sign<W: Word>(value: W) -> W {
    value.is_negative().select(!value, value)
}

impl Domain for SignBitsDomain {
    const NAME: &'static str = "sign-bits";
    const UNIT: &'static str = "bits";

    type Words<W: Word> = [W; 1];

    fn words<W: Word>(width: u32, word: impl FnMut(u32) -> W) -> [W; 1] {
        [width].map(word)
    }

    #[inline]
    fn contains<W: Word>(element: SignBits<W>, value: W) -> W::Bool {
        !element.is_empty() & (unlike_sign(value) & !element.payload()).is_zero()
    }

    fn is_as_precise<W: Word>(a: SignBits<W>, b: SignBits<W>) -> W::Bool {
        (!a.is_empty()).implies(!b.is_empty() & a.payload().ule(b.payload()))
    }

    fn meet<W: Word>(a: SignBits<W>, b: SignBits<W>) -> Option<SignBits<W>> {
        Some(a.meet(b))
    }

    /// The copies of the sign, which leaves out the sign itself.
    fn score(element: SignBits<Bits128>) -> u32 {
        if element.is_empty() { element.width() - 1 } else { element.count().unsigned() as u32 - 1 }
    }

    fn cover(runs: &[Run]) -> SignBits<Bits128> {
        SignBits::covering(runs.iter().fold(runs[0].value.zero(), |all, run| all | unlike_sign(run.value)))
    }

    fn all(width: u32) -> impl Iterator<Item = SignBits<Bits128>> {
        (1..=width).map(move |count| SignBits::at_least(Bits128::new(width, count.into())))
    }

    fn sample(draw: &mut dyn FnMut() -> Bits128) -> SignBits<Bits128> {
        let random = draw();
        SignBits::at_least(random.wide_constant(1 + random.unsigned() % u128::from(random.width())))
    }

    /// Keeps the seed's sign, and what it has in the payload.
    fn member(element: SignBits<Bits128>, seed: Bits128) -> Option<Bits128> {
        let payload = element.payload();
        (!element.is_empty()).then(|| if seed.is_negative() { seed | !payload } else { seed & payload })
    }

    fn empty(width: u32) -> Option<SignBits<Bits128>> {
        Some(SignBits::empty(width))
    }

    fn parse(text: &str) -> Result<SignBits<Bits128>, impl fmt::Display> {
        let (body, width) = text::split_width(text)?;
        match body.parse() {
            Ok(count) if (1..=width).contains(&count) => Ok(SignBits::at_least(Bits128::new(width, count.into()))),
            _ if body == "empty" => Ok(SignBits::empty(width)),
            _ => Err("the number of sign bits must be from 1 to the width, as in 3:i8"),
        }
    }

    fn write(element: SignBits<Bits128>, out: &mut fmt::Formatter) -> fmt::Result {
        if element.is_empty() {
            return out.write_str("empty");
        }
        write!(out, "{}:i{}", element.count().unsigned(), element.width())
    }
}
