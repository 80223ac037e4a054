//! Products as a [`Domain`].

use core::fmt;

use super::text;
use super::value::ProductDomain;
use super::value::word_widths;
use crate::{
    Abstract, Bits128, Domain, KnownBits, KnownBitsDomain, NonZeroDomain, Operand, PowerOfTwoDomain, Product,
    RangeDomain, Run, SignBitsDomain, Word,
};

type Native = Product<Bits128>;

impl Domain for ProductDomain {
    const NAME: &'static str = "product";
    const UNIT: &'static str = RangeDomain::UNIT;

    type Words<W: Word> = [W; 9];

    #[inline]
    fn words<W: Word>(width: u32, word: impl FnMut(u32) -> W) -> [W; 9] {
        word_widths(width).map(word)
    }

    #[inline]
    fn contains<W: Word>(a: Product<W>, value: W) -> W::Bool {
        a.bits().contains(value)
            & a.range().contains(value)
            & a.sign_bits().contains(value)
            & a.non_zero().contains(value)
            & a.power_of_two().contains(value)
    }

    /// Part by part.
    fn is_as_precise<W: Word>(a: Product<W>, b: Product<W>) -> W::Bool {
        let (a, b) = (a.normalised(), b.normalised());
        a.bits().is_within(b.bits())
            & RangeDomain::is_as_precise(a.range(), b.range())
            & SignBitsDomain::is_as_precise(a.sign_bits(), b.sign_bits())
            & NonZeroDomain::is_as_precise(a.non_zero(), b.non_zero())
            & PowerOfTwoDomain::is_as_precise(a.power_of_two(), b.power_of_two())
    }

    fn is_within<W: Word>(a: Product<W>, b: Product<W>) -> W::Bool {
        Self::is_as_precise(a, b) & a.normalised().range().is_within(b.range())
    }

    /// The sum of the parts' scores, with a fact worth a bit.
    fn score(a: Native) -> u32 {
        let a = a.normalised();
        let bits = KnownBitsDomain::score(a.bits().into_element()) + SignBitsDomain::score(a.sign_bits());
        let facts = NonZeroDomain::score(a.non_zero()) + PowerOfTwoDomain::score(a.power_of_two());
        (bits + facts) * 1000 + RangeDomain::score(a.range())
    }

    fn cover(runs: &[Run]) -> Native {
        Product::new(
            KnownBits::from_element(KnownBitsDomain::cover(runs)),
            RangeDomain::cover(runs),
            SignBitsDomain::cover(runs),
            NonZeroDomain::cover(runs),
            PowerOfTwoDomain::cover(runs),
        )
    }

    /// Every choice of parts that have a member in common, reduced or not.
    fn all(width: u32) -> impl Iterator<Item = Native> {
        KnownBits::all(width)
            .map(Product::from_part)
            .flat_map(move |a| RangeDomain::all(width).map(move |part| a.with(part)))
            .flat_map(move |a| SignBitsDomain::all(width).map(move |part| a.with(part)))
            .flat_map(move |a| NonZeroDomain::all(width).map(move |part| a.with(part)))
            .flat_map(move |a| PowerOfTwoDomain::all(width).map(move |part| a.with(part)))
            .filter(|a| a.bits().members().any(|value| a.contains(value)))
    }

    /// The cover of a few words, at times powers of two, with some of its parts forgotten.
    fn sample(draw: &mut dyn FnMut() -> Bits128) -> Native {
        let mut toss = || draw().unsigned().count_ones() % 2 == 1;
        let [first, second, third, forget_bits, forget_range, forget_sign_bits] = [(); 6].map(|()| toss());
        let shape = |word: Bits128| if first && second { word.highest_one() } else { word };
        let runs = [(); 3].map(|()| Run { inputs: &[], value: shape(draw()) });
        let a = Self::cover(&runs[usize::from(third)..]);
        let any = Product::any(a.width());
        a.with(if forget_bits { any } else { a }.bits())
            .with(if forget_range { any } else { a }.range())
            .with(if forget_sign_bits { any } else { a }.sign_bits())
    }

    /// The first of the parts' own picks and edges that suits them all, once fitted to the known bits.
    fn member(a: Native, seed: Bits128) -> Option<Bits128> {
        let fitted = |value| KnownBitsDomain::member(a.bits().into_element(), value);
        let picks = [
            Some(seed),
            RangeDomain::member(a.range(), seed),
            SignBitsDomain::member(a.sign_bits(), seed),
            PowerOfTwoDomain::member(a.power_of_two(), seed),
            Some(if seed.is_negative() { a.range().last() } else { a.range().first() }),
            Some(a.bits().max().lowest_one()),
        ];
        picks.into_iter().flatten().filter_map(fitted).find(|&x| a.contains(x))
    }

    fn empty(width: u32) -> Option<Native> {
        Some(Product::empty(width))
    }

    fn parse(text: &str) -> Result<Native, impl fmt::Display> {
        text::parse(text)
    }

    fn write(a: Native, out: &mut fmt::Formatter) -> fmt::Result {
        text::write(a, out)
    }
}
