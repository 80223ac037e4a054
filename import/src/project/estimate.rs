//! How much a fact says, and the best fact for some values. Samples and measures rest on this, and no proof of soundness.

use soundbits_domain::{
    Abstract, Bits128, Boolean, Domain, FloatClass, FloatClassDomain, FloatMode, FloatModeDomain, KnownBits, Range,
    RangeDomain, Run, Word,
};

use super::fact::{Fact, Kind, Number};

pub const MILLIBITS: u32 = 1000;

/// A fact in a form that does not depend on its fields, for a fact that has a member.
#[derive(Clone, Copy)]
pub enum Estimate<W: Word> {
    Bits(KnownBits<W>),
    /// Two are compared by inclusion.
    Interval(Range<W>),
    /// Two are compared by size, since some values have no least arc.
    Arc(Range<W>),
    /// The distance between members, or zero if there is one.
    Stride(W),
    Classes(FloatClass<W>),
    Mode(FloatMode<W>),
}

impl Fact {
    pub fn estimate<W: Word>(&self, words: &[W]) -> Estimate<W> {
        let (first, second, any) = (self.field(words, 0), self.field(words, 1), Range::<W>::any(self.bits));
        let (a, b) = (first.resized(self.bits), second.resized(self.bits));
        let least = if self.is_signed() { a.sign_bit() } else { a.zero() };
        let clamped = |number: Number<W>| {
            let [low, high] = [least, !least].map(|word| Number { word, is_signed: self.is_signed() });
            number.is_at_most(low).select(least, high.is_at_most(number).select(!least, number.resized(self.bits)))
        };
        let of_sign_mask = |mask: W| Estimate::Interval(Range::new(mask | least, !(mask | least)));
        match self.kind {
            Kind::Signed | Kind::Unsigned => Estimate::Interval(Range::new(clamped(first), clamped(second))),
            Kind::BaseSize => Estimate::Arc(Range::new(a, a + clamped(second))),
            Kind::FirstLast => Estimate::Arc(Range::new(a, b)),
            Kind::HalfOpen => Estimate::Arc(Range::new(a, b - b.one())),
            Kind::ValueMask => Estimate::Bits(KnownBits::from_masks(!(a ^ b), a)),
            Kind::ZeroOne => Estimate::Bits(KnownBits::from_masks(a, b)),
            Kind::MustMay => Estimate::Bits(KnownBits::from_masks(!b, a)),
            Kind::May => Estimate::Bits(KnownBits::from_masks(!a, a.zero())),
            Kind::Equal => Estimate::Bits(KnownBits::constant(a)),
            Kind::SignMask => of_sign_mask(a),
            Kind::Repeats => {
                of_sign_mask(Number { word: first.word.ashr(first.word.one()), ..first }.resized(self.bits))
            }
            Kind::SignBits => of_sign_mask(self.sign_bits(first)),
            Kind::Stride => {
                let step = if first.is_signed { a.abs() } else { a };
                let is_alone = (!(b - least).urem(step)).ult(step);
                Estimate::Stride(is_alone.select(step.zero(), step))
            }
            Kind::NonZero => {
                Estimate::Interval(Range::new(first.word.is_zero().select(a.zero(), a.one()), a.all_ones()))
            }
            Kind::Empty => Estimate::Interval(any),
            Kind::FloatClass => Estimate::Classes(self.classes(words)),
            Kind::Sign => {
                let [zeros, ones] = [first, second].map(|flag| flag.word.is_zero().select(a.zero(), a.sign_bit()));
                Estimate::Bits(KnownBits::from_masks(zeros, ones))
            }
            Kind::Denormals => Estimate::Mode(self.mode(words)),
        }
    }

    /// Sets its fields to these unsigned numbers.
    pub fn set<W: Word>(&self, words: &mut [W], fields: [W; 2]) {
        for (&(at, _), word) in self.fields.iter().zip(fields) {
            words[at] = Number { word, is_signed: false }.resized(words[at].width());
        }
    }

    /// Sets its fields, if they are masks, to stand for `bits`. Above those they are zero.
    pub fn set_known_bits<W: Word>(&self, words: &mut [W], bits: KnownBits<W>) {
        let fields = match self.kind {
            Kind::ZeroOne => [bits.zeros(), bits.ones()],
            Kind::MustMay => [bits.ones(), bits.max()],
            Kind::May => [bits.max(); 2],
            _ => [bits.ones(), bits.unknown()],
        };
        for (&(at, _), word) in self.fields.iter().zip(fields) {
            words[at] = self.part(word).resized(words[at].width());
        }
    }

    /// Sets its fields to hold `values`, and as little else as they can.
    pub fn cover(&self, words: &mut [Bits128], values: &[Bits128]) {
        let parts = Vec::from_iter(values.iter().map(|&value| self.part(value)));
        let numbers =
            || parts.iter().map(|it| if it.is_signed { it.word.signed() } else { it.word.unsigned() as i128 });
        let (least, greatest) = numbers().fold((i128::MAX, i128::MIN), |(low, high), it| (low.min(it), high.max(it)));
        let runs = Vec::from_iter(parts.iter().map(|it| Run { inputs: &[], value: it.word }));
        let arc = || RangeDomain::cover(&runs);
        let plain_bits = 128 - (least ^ least >> 127 | greatest ^ greatest >> 127).leading_zeros();
        let word = |bits: Bits128| bits.unsigned() as i128;
        let fields = match self.kind {
            Kind::Signed | Kind::Unsigned => [least, greatest],
            Kind::BaseSize => [arc().first(), arc().span()].map(word),
            Kind::FirstLast => [arc().first(), arc().last()].map(word),
            Kind::HalfOpen if arc().is_full() => [word(arc().span()); 2],
            Kind::HalfOpen => [arc().first(), arc().last() + arc().last().one()].map(word),
            Kind::SignMask => [-1 << plain_bits; 2],
            Kind::Repeats => [-2 << plain_bits; 2],
            Kind::SignBits => [(self.bits - plain_bits).into(); 2],
            Kind::Stride => [numbers().fold(0, |step, it| common_divisor(step, it - least)), least],
            Kind::NonZero => [numbers().all(|it| it != 0).into(); 2],
            Kind::Empty => [0; 2],
            Kind::Equal => [numbers().next().unwrap_or(0); 2],
            Kind::FloatClass => [word(FloatClassDomain::cover(&runs).classes()); 2],
            Kind::Sign => [false, true].map(|sign| parts.iter().all(|it| it.word.is_negative() == sign).into()),
            Kind::Denormals => [2, 0].map(|place| word(FloatModeDomain::cover(&runs).words[0].extract(place, 2))),
            Kind::ValueMask | Kind::ZeroOne | Kind::MustMay | Kind::May => {
                let constants = parts.iter().map(|it| KnownBits::constant(it.word));
                return self.set_known_bits(words, constants.fold(KnownBits::empty(self.bits), KnownBits::join));
            }
        };
        for (&(at, _), number) in self.fields.iter().zip(fields) {
            words[at] = words[at].constant(number as u64);
        }
    }

    /// A value like `seed` that it holds for, or failing that, any.
    pub fn nearest(&self, words: &[Bits128], seed: Bits128) -> Bits128 {
        let low = self.part(seed).word;
        let fitted = match self.estimate(words) {
            Estimate::Bits(bits) => bits.ones() | low & bits.unknown(),
            Estimate::Interval(range) | Estimate::Arc(range) => RangeDomain::member(range, low).unwrap_or(low),
            Estimate::Stride(step) => low - (low - self.field(words, 1).resized(self.bits)).urem(step),
            Estimate::Classes(classes) => FloatClassDomain::member(classes, low).unwrap_or(low),
            Estimate::Mode(mode) => FloatModeDomain::member(mode, low).unwrap_or(low),
        };
        seed ^ (low ^ fitted).zext(seed.width())
    }

    /// The positions of the fields that keep `value` out.
    pub fn wrong_fields(&self, words: &[Bits128], value: Bits128) -> Vec<usize> {
        let fields = match self.kind {
            _ if self.holds(words, value) => &[],
            Kind::Signed | Kind::Unsigned if self.field(words, 0).is_at_most(self.part(value)) => &self.fields[1..],
            Kind::Signed | Kind::Unsigned => &self.fields[..1],
            _ => &self.fields[..],
        };
        fields.iter().map(|field| field.0).collect()
    }
}

fn common_divisor(a: i128, b: i128) -> i128 {
    if b == 0 { a } else { common_divisor(b, a % b) }
}

impl<W: Word> Estimate<W> {
    /// For two of one fact that have a member in common.
    pub fn is_as_precise(self, other: Self) -> W::Bool {
        match (self, other) {
            (Self::Bits(ours), Self::Bits(theirs)) => ours.is_within(theirs),
            (Self::Interval(ours), Self::Interval(theirs)) => ours.is_within(theirs),
            (Self::Arc(ours), Self::Arc(theirs)) => RangeDomain::is_as_precise(ours, theirs),
            (Self::Stride(ours), Self::Stride(theirs)) => ours.urem(theirs).is_zero(),
            (Self::Classes(ours), Self::Classes(theirs)) => FloatClassDomain::is_as_precise(ours, theirs),
            (Self::Mode(ours), Self::Mode(theirs)) => FloatModeDomain::is_as_precise(ours, theirs),
            _ => unreachable!("they are of one fact"),
        }
    }

    /// Likewise, whether `other` has all its members.
    pub fn is_within(self, other: Self) -> W::Bool {
        match (self, other) {
            (Self::Arc(ours), Self::Arc(theirs)) => ours.is_within(theirs),
            _ => self.is_as_precise(other),
        }
    }
}

impl Estimate<Bits128> {
    /// The width, less the logarithm of the number of members. A class that is ruled out counts as a bit.
    pub fn millibits(self) -> u32 {
        match self {
            Self::Bits(bits) => (bits.width() - bits.unknown().unsigned().count_ones()) * MILLIBITS,
            Self::Interval(range) | Self::Arc(range) => RangeDomain::score(range),
            Self::Classes(classes) => (!classes.classes()).unsigned().count_ones() * MILLIBITS,
            Self::Mode(mode) => FloatModeDomain::score(mode) * MILLIBITS,
            Self::Stride(step) if step.is_zero() => step.width() * MILLIBITS,
            Self::Stride(step) => RangeDomain::score(Range::new(step.zero(), step.all_ones().udiv(step))),
        }
    }
}
