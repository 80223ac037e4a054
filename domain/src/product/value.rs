//! Known bits, a range and the small facts about one value, held together.

use crate::{Abstract, Boolean, Element, KnownBits, NonZero, Operand, PowerOfTwo, Range, SignBits, Word};

/// The domain of [`Product`]. Its words are those of its parts. Written `bits=01xx,range=4..6,nonzero:i4`.
pub struct ProductDomain;

/// The words that are in each of five [`Part`]s. The parts need not agree on how much they say.
pub type Product<W> = Element<ProductDomain, W>;

/// One of the things that a [`Product`] holds.
pub trait Part<W: Word>: Abstract<W> {
    /// This part of `product`. It stands for the same concrete value.
    fn of(product: Product<W>) -> Self;
    /// `product`, with this in place of its own.
    fn put_in(self, product: Product<W>) -> Product<W>;
}

/// The width of each word of a product.
#[inline]
pub(crate) fn word_widths(width: u32) -> [u32; 9] {
    [width, width, width, width, 1, width, 1, 1, 1]
}

macro_rules! parts {
    ($($part:ident, $accessor:ident: [$($index:literal),*];)*) => {$(
        impl<W: Word> Part<W> for $part<W> {
            #[inline]
            fn of(product: Product<W>) -> Self {
                let words = [$(product.words[$index].of_width(word_widths(product.width())[$index])),*];
                let element = Element::from_words(product.width(), words);
                Self::from_element(element.with_witness(product.witness()))
            }

            #[inline]
            fn put_in(self, mut product: Product<W>) -> Product<W> {
                [$(product.words[$index]),*] = self.into_element().words;
                product.with_witness(product.witness().or(self.witness()))
            }
        }

        impl<W: Word> Product<W> {
            #[doc = concat!("Its [`", stringify!($part), "`].")]
            #[inline]
            pub fn $accessor(self) -> $part<W> {
                Part::of(self)
            }
        }
    )*};
}

parts! {
    KnownBits, bits: [0, 1];
    Range, range: [2, 3, 4];
    SignBits, sign_bits: [5];
    NonZero, non_zero: [6];
    PowerOfTwo, power_of_two: [7, 8];
}

impl<W: Word> Product<W> {
    /// The words that are in all five.
    #[inline]
    pub fn new(
        bits: KnownBits<W>,
        range: Range<W>,
        sign_bits: SignBits<W>,
        non_zero: NonZero<W>,
        power_of_two: PowerOfTwo<W>,
    ) -> Self {
        let blank = Self::from_words(bits.width(), [bits.ones(); 9]);
        blank.with(bits).with(range).with(sign_bits).with(non_zero).with(power_of_two)
    }

    /// Every word of this width.
    #[inline]
    pub fn any(width: u32) -> Self {
        let (non_zero, power_of_two) = (NonZero::any(width), PowerOfTwo::any(width));
        Self::new(KnownBits::any(width), Range::any(width), SignBits::any(width), non_zero, power_of_two)
    }

    /// No word at all, with each part saying all that it can.
    #[inline]
    pub fn empty(width: u32) -> Self {
        let (non_zero, power_of_two) = (NonZero::new(width, W::Bool::constant(true)), PowerOfTwo::empty(width));
        Self::new(KnownBits::empty(width), Range::empty(width), SignBits::empty(width), non_zero, power_of_two)
    }

    /// The members of `part`, with nothing said by the other parts.
    #[inline]
    pub fn from_part(part: impl Part<W>) -> Self {
        Self::any(part.width()).with(part)
    }

    /// The same, with one part replaced.
    #[inline]
    pub fn with(self, part: impl Part<W>) -> Self {
        part.put_in(self)
    }

    /// Whether some part has no member. Parts that only contradict each other need reducing first.
    #[inline]
    pub fn is_empty(self) -> W::Bool {
        self.bits().is_empty() | self.range().is_empty() | self.sign_bits().is_empty() | self.power_of_two().is_empty()
    }

    /// [`empty`](Self::empty) if some part is, and otherwise the same.
    #[inline]
    pub fn normalised(self) -> Self {
        self.is_empty().select(Self::empty(self.width()), self)
    }
}
