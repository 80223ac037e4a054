//! Which of ten classes a float can be in, and its sign bit, as in LLVM's `KnownFPClass`.

use core::fmt;

use super::kind::{self, INFINITY, Kinds, NANS, NORMAL, POSITIVE, QUIET, SIGNALING, SUBNORMAL, ZERO, either, minus};
use crate::{Abstract, Bits128, Domain, Element, Native, Run, Word, float, text};

/// The domain of [`FloatClass`].
pub struct FloatClassDomain;

/// The classes that a float can be in, and its sign bit if that is known. A class of NaNs has both signs.
///
/// Written with the names of LLVM's `nofpclass`, as in `nan,pzero,pnorm:f32`. If the sign is known of a value that may be a
/// NaN, `sign=0` or `sign=1` is among them.
pub type FloatClass<W> = Element<FloatClassDomain, W>;

/// Each name comes before those that it covers.
#[rustfmt::skip]
const NAMES: [(&str, u16); 16] = [
    ("any", either(POSITIVE)), ("nan", NANS), ("snan", either(SIGNALING)), ("qnan", either(QUIET)),
    ("inf", either(INFINITY)), ("ninf", minus(INFINITY)), ("pinf", INFINITY),
    ("norm", either(NORMAL)), ("nnorm", minus(NORMAL)), ("pnorm", NORMAL),
    ("sub", either(SUBNORMAL)), ("nsub", minus(SUBNORMAL)), ("psub", SUBNORMAL),
    ("zero", either(ZERO)), ("nzero", minus(ZERO)), ("pzero", ZERO),
];
const SIGNS: [(&str, u16); 2] = [("sign=0", POSITIVE), ("sign=1", minus(POSITIVE))];

impl<W: Word> FloatClass<W> {
    /// The least element that has floats of `width` bits and of these kinds.
    #[inline]
    pub fn new(width: u32, kinds: Kinds<W>) -> Self {
        let has_both_signs = kinds.has(POSITIVE) & kinds.has(minus(POSITIVE));
        Self::from_words(width, [(kinds | (-kinds).only(NANS).only_if(has_both_signs)).0])
    }

    /// Every float of `width` bits.
    #[inline]
    pub fn any(width: u32) -> Self {
        Self::new(width, Kinds::new(either(POSITIVE)))
    }

    /// The class and the sign of `x`.
    #[inline]
    pub fn of(x: W) -> Self {
        Self::new(x.width(), Kinds::of(x))
    }

    /// The floats in the classes of a mask of `llvm.is.fpclass`.
    #[inline]
    pub fn from_test(width: u32, test: W) -> Self {
        let nans = test.trunc(2).reverse_bits();
        Self::new(width, Kinds(nans.concat(test)))
    }

    /// The kinds of its members.
    #[inline]
    pub fn kinds(self) -> Kinds<W> {
        Kinds(Self::new(self.width(), Kinds(self.words[0])).words[0])
    }

    /// The classes of its members, as a mask of `llvm.is.fpclass`.
    #[inline]
    pub fn classes(self) -> W {
        (self.kinds() | (-self.kinds()).only(NANS)).0.trunc(float::CLASS_COUNT)
    }

    /// The floats that are in both.
    #[inline]
    pub fn meet(self, other: Self) -> Self {
        Self::new(self.width(), Kinds(self.kinds().0 & other.kinds().0))
    }
}

impl<N: Native> FloatClass<N> {
    /// An element for each kind of its members.
    pub fn parts(self) -> impl Iterator<Item = Self> + Clone {
        let kinds = (0..kind::COUNT).map(move |index| self.kinds().only(1 << index));
        kinds.filter(|kind| !kind.is_empty()).map(move |kind| Self::new(self.width(), kind))
    }

    /// The sign bit of all its members, if they share it.
    pub fn sign(self) -> Option<bool> {
        let [can_be_clear, can_be_set] = SIGNS.map(|(_, kinds)| self.kinds().has(kinds));
        (can_be_clear != can_be_set).then_some(can_be_set)
    }

    /// The fewest names that make up its classes.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        let mut left = (self.kinds() | (-self.kinds()).only(NANS)).0.to_u128() as u16;
        let is_next = move |&(_, kinds): &(&str, u16)| {
            let is_whole = left & kinds == kinds;
            left &= if is_whole { !kinds } else { u16::MAX };
            is_whole
        };
        NAMES.into_iter().filter(is_next).map(|(name, _)| name)
    }
}

impl Domain for FloatClassDomain {
    const NAME: &'static str = "float-class";
    const UNIT: &'static str = "facts";

    type Words<W: Word> = [W; 1];

    fn words<W: Word>(_width: u32, word: impl FnMut(u32) -> W) -> [W; 1] {
        [kind::COUNT].map(word)
    }

    #[inline]
    fn contains<W: Word>(element: FloatClass<W>, value: W) -> W::Bool {
        !(Kinds::of(value).0 & element.kinds().0).is_zero()
    }

    #[inline]
    fn is_as_precise<W: Word>(a: FloatClass<W>, b: FloatClass<W>) -> W::Bool {
        (a.kinds().0 & !b.kinds().0).is_zero()
    }

    fn meet<W: Word>(a: FloatClass<W>, b: FloatClass<W>) -> Option<FloatClass<W>> {
        Some(a.meet(b))
    }

    fn score(element: FloatClass<Bits128>) -> u32 {
        let is_signed = element.sign().is_some() || element.kinds().is_empty();
        (!element.classes()).count_ones().unsigned() as u32 + u32::from(is_signed)
    }

    fn cover(runs: &[Run]) -> FloatClass<Bits128> {
        FloatClass::new(runs[0].value.width(), runs.iter().fold(Kinds::new(0), |all, run| all | Kinds::of(run.value)))
    }

    fn all(width: u32) -> impl Iterator<Item = FloatClass<Bits128>> {
        let elements = (1..1 << kind::COUNT).map(move |kinds| FloatClass::from_words(width, [Kinds::new(kinds).0]));
        elements.filter(|element| element.words[0] == element.kinds().0)
    }

    fn sample(draw: &mut dyn FnMut() -> Bits128) -> FloatClass<Bits128> {
        let kind = |word: Bits128| Kinds::new(1 << (word.unsigned() % 13 % u128::from(kind::COUNT)));
        let first = draw();
        FloatClass::new(first.width(), (0..draw().unsigned() % 7).fold(kind(first), |all, _| all | kind(draw())))
    }

    fn simpler(element: FloatClass<Bits128>, member: Bits128, offer: &mut dyn FnMut(Bits128, FloatClass<Bits128>)) {
        if element.parts().count() > 1 {
            offer(member, FloatClass::of(member));
        }
        member.smaller().filter(|&it| element.contains(it)).for_each(|smaller| offer(smaller, element));
    }

    fn member(element: FloatClass<Bits128>, seed: Bits128) -> Option<Bits128> {
        if element.contains(seed) {
            return Some(seed);
        }
        let (width, number) = (seed.width(), seed.unsigned() as u64);
        let part = element.parts().nth(number as usize % 13 % element.parts().count().max(1))?;
        let (normal, infinity) = (float::least_normal(width), float::infinity(width));
        let (fraction, payload) = (number % normal, number % (normal / 2));
        let magnitudes = [
            0,
            fraction.max(1),
            (number & infinity).clamp(normal, infinity - normal) | fraction,
            infinity,
            infinity | payload.max(1),
            float::nan(width) | payload,
        ];
        let words = magnitudes.into_iter().map(|it| seed.constant(it)).flat_map(|it| [it, it | seed.sign_bit()]);
        words.into_iter().find(|&word| part.contains(word))
    }

    fn empty(width: u32) -> Option<FloatClass<Bits128>> {
        Some(FloatClass::new(width, Kinds::new(0)))
    }

    fn parse(text: &str) -> Result<FloatClass<Bits128>, impl fmt::Display> {
        const USAGE: &str = "write any, or some of snan,qnan,ninf,nnorm,nsub,nzero,pzero,psub,pnorm,pinf, or the pairs \
            nan,inf,norm,sub,zero; perhaps sign=0 or sign=1; and then :f16, :f32 or :f64";
        let (body, width) = text::split_format(text).ok_or(USAGE)?;
        let find = |names: &[(&str, u16)], word| names.iter().find(|it| it.0 == word).map(|it| it.1);
        let (mut kinds, mut signed) = (0, u16::MAX);
        for word in body.split(',') {
            match find(&SIGNS, word) {
                Some(sign) => signed &= sign,
                None => kinds |= find(&NAMES, word).ok_or(USAGE)?,
            }
        }
        match kinds & signed {
            0 => Err("no float is in those classes with that sign: write empty for no value"),
            kinds => Ok(FloatClass::new(width, Kinds::new(kinds))),
        }
    }

    fn write(element: FloatClass<Bits128>, out: &mut fmt::Formatter) -> fmt::Result {
        let sign = element.sign().filter(|_| element.kinds().has(NANS)).map(|is_set| SIGNS[usize::from(is_set)].0);
        let mut words = element.names().chain(sign);
        let Some(first) = words.next() else { return out.write_str("empty") };
        out.write_str(first)?;
        words.try_for_each(|word| write!(out, ",{word}"))?;
        write!(out, ":f{}", element.width())
    }
}
