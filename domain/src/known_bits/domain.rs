//! [`KnownBits`] as a [`Domain`].

use core::fmt;

use crate::word::masks;
use crate::{Abstract, Bits128, Domain, Element, KnownBits, Operand, Run, Word};

/// The domain of [`KnownBits`].
pub struct KnownBitsDomain;

type Native = Element<KnownBitsDomain, Bits128>;

impl<W: Word> Operand<W> for KnownBits<W> {
    type Domain = KnownBitsDomain;

    #[inline]
    fn from_element(element: Element<KnownBitsDomain, W>) -> Self {
        let [zeros, ones] = element.words;
        Self::from_masks(zeros, ones).with_witness(element.witness())
    }

    #[inline]
    fn into_element(self) -> Element<KnownBitsDomain, W> {
        Element::from_words(self.width(), [self.zeros(), self.ones()]).with_witness(self.witness())
    }
}

impl Domain for KnownBitsDomain {
    const NAME: &'static str = "known-bits";
    const UNIT: &'static str = "bits";

    type Words<W: Word> = [W; 2];

    #[inline]
    fn words<W: Word>(width: u32, word: impl FnMut(u32) -> W) -> [W; 2] {
        [width; 2].map(word)
    }

    #[inline]
    fn contains<W: Word>(element: Element<Self, W>, value: W) -> W::Bool {
        KnownBits::from_element(element).contains(value)
    }

    fn is_as_precise<W: Word>(a: Element<Self, W>, b: Element<Self, W>) -> W::Bool {
        KnownBits::from_element(a).is_within(KnownBits::from_element(b))
    }

    fn meet<W: Word>(a: Element<Self, W>, b: Element<Self, W>) -> Option<Element<Self, W>> {
        Some(KnownBits::from_element(a).meet(KnownBits::from_element(b)).into_element())
    }

    fn score(element: Native) -> u32 {
        let bits = KnownBits::from_element(element);
        if bits.is_empty() { bits.width() } else { bits.known().unsigned().count_ones() }
    }

    fn shortfall(result: Native, best: Native) -> u32 {
        (KnownBits::from_element(best).known() & KnownBits::from_element(result).unknown()).unsigned().count_ones()
    }

    fn cover(runs: &[Run]) -> Native {
        let none = KnownBits::empty(runs[0].value.width());
        runs.iter().map(|run| KnownBits::constant(run.value)).fold(none, KnownBits::join).into_element()
    }

    fn all(width: u32) -> impl Iterator<Item = Native> {
        KnownBits::all(width).map(Operand::into_element)
    }

    fn from_known_bits(bits: KnownBits<Bits128>) -> Option<Native> {
        Some(bits.into_element())
    }

    fn simpler(element: Native, member: Bits128, offer: &mut dyn FnMut(Bits128, Native)) {
        let unknown = KnownBits::from_element(element).unknown();
        let steps = masks(member).flat_map(|mask| [(member, unknown & !mask), (member & !mask, unknown)]);
        for (member, unknown) in steps.chain([(member >> 1, unknown >> 1)]).filter(|&step| step != (member, unknown)) {
            offer(member, KnownBits::from_value(member, unknown).into_element());
        }
    }

    fn wrong_bit(element: Native, value: Bits128) -> Option<u32> {
        let [zeros, ones] = element.words;
        Some((value & zeros | !value & ones).unsigned().trailing_zeros())
    }

    fn member(element: Native, seed: Bits128) -> Option<Bits128> {
        let bits = KnownBits::from_element(element);
        (!bits.is_empty()).then(|| bits.min() | seed & bits.unknown())
    }

    fn empty(width: u32) -> Option<Native> {
        Some(KnownBits::empty(width).into_element())
    }

    #[inline]
    fn parse(text: &str) -> Result<Native, impl fmt::Display> {
        KnownBits::from_pattern(text).map(Operand::into_element)
    }

    fn write(element: Native, out: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&KnownBits::from_element(element), out)
    }
}
