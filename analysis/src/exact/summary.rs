//! The facts that are asked for, in a form that has a best element for every set of words.

use std::hash::{Hash, Hasher};

use soundbits_domain::{
    Abstract, Bits128, Boolean, KnownBits, NonZero, PowerOfTwo, Product, Range, SignBits, Word, has_at_most_one_bit,
};
use soundbits_transfer::product::reduce::reduce;

/// One of the four ends of a set of words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    UnsignedMax,
    UnsignedMin,
    SignedMax,
    SignedMin,
}

impl End {
    pub const ALL: [Self; 4] = [Self::UnsignedMax, Self::UnsignedMin, Self::SignedMax, Self::SignedMin];

    /// How far `word` lies towards this end, as an unsigned number. It is its own inverse.
    #[inline]
    pub fn reach<W: Word>(self, word: W) -> W {
        match self {
            Self::UnsignedMax => word,
            Self::UnsignedMin => !word,
            Self::SignedMax => word ^ word.sign_bit(),
            Self::SignedMin => !word ^ word.sign_bit(),
        }
    }
}

/// Sign bits follow from the signed ends, and non-zero from the unsigned minimum.
#[derive(Clone, Copy, PartialEq)]
pub struct Summary {
    pub bits: KnownBits<Bits128>,
    /// The greatest [reach](End::reach) towards each end.
    pub reaches: [Bits128; 4],
    pub has_at_most_one_bit: bool,
}

impl Eq for Summary {}

impl Hash for Summary {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.reaches.hash(state);
    }
}

impl Summary {
    pub fn empty(width: u32) -> Self {
        Self { bits: KnownBits::empty(width), reaches: [Bits128::new(width, 0); 4], has_at_most_one_bit: true }
    }

    /// One that holds every member of `fact`.
    pub fn of(fact: Product<Bits128>) -> Self {
        let fact = reduce(fact);
        if fact.is_empty() {
            return Self::empty(fact.width());
        }
        let (bits, range, payload) = (fact.bits(), fact.range(), fact.sign_bits().payload());
        let ends = [
            range.max().umin(bits.max()),
            range.min().umax(bits.min()).umax(Bits128::from_bool(fact.non_zero().holds()).zext(fact.width())),
            range.signed_max().smin(bits.signed_max()).smin(payload),
            range.signed_min().smax(bits.signed_min()).smax(!payload),
        ];
        let reaches = End::ALL.map(|end| end.reach(ends[end as usize]));
        Self { bits, reaches, has_at_most_one_bit: fact.power_of_two().at_most_one_bit() }
    }

    pub fn is_empty(self) -> bool {
        self.bits.is_empty()
    }

    pub fn end(self, end: End) -> Bits128 {
        end.reach(self.reaches[end as usize])
    }

    /// The least one that holds `word` too.
    pub fn with(self, word: Bits128) -> Self {
        Self {
            bits: self.bits.join(KnownBits::constant(word)),
            reaches: End::ALL.map(|end| end.reach(word).umax(self.reaches[end as usize])),
            has_at_most_one_bit: self.has_at_most_one_bit && has_at_most_one_bit(word),
        }
    }

    /// Whether it says nothing that `other` does not.
    pub fn covers(self, other: Self) -> bool {
        other.is_empty()
            || other.bits.is_within(self.bits)
                && self.reaches.iter().zip(other.reaches).all(|(&own, other)| other.ule(own))
                && self.has_at_most_one_bit <= other.has_at_most_one_bit
    }

    /// Whether `word`, a member of `wider`, is one of its own. What the two share is left out, to spare the solver.
    pub fn keeps<W: Word>(self, wider: Self, word: W) -> W::Bool {
        if self.is_empty() {
            return W::Bool::constant(false);
        }
        let constant = |bits: Bits128| word.wide_constant(bits.unsigned());
        let open = self.bits.known() & wider.bits.unknown();
        let mut keeps = (word & constant(open)).equals(constant(self.bits.ones() & open));
        for end in End::ALL.into_iter().filter(|&end| self.end(end) != wider.end(end)) {
            keeps = keeps & end.reach(word).ule(constant(self.reaches[end as usize]));
        }
        let is_open = self.has_at_most_one_bit && !wider.has_at_most_one_bit;
        if is_open { keeps & has_at_most_one_bit(word) } else { keeps }
    }

    /// `fact`, with all of this that a product can hold. No part of it gets worse.
    pub fn sharpen(self, fact: Product<Bits128>) -> Product<Bits128> {
        let width = fact.width();
        if self.is_empty() {
            return Product::empty(width);
        }
        let unsigned = Range::new(self.end(End::UnsignedMin), self.end(End::UnsignedMax));
        let signed = Range::new(self.end(End::SignedMin), self.end(End::SignedMax));
        let narrow = |range: Range<Bits128>, other| {
            Some(range.meet(other)).filter(|met| met.is_within(range) && !range.is_within(*met)).unwrap_or(range)
        };
        let range = [unsigned.meet(signed), unsigned, signed].into_iter().fold(fact.range(), narrow);
        let sign_bits = SignBits::covering(signed.first()).join(SignBits::covering(signed.last()));
        let is_non_zero = fact.non_zero().holds() || !unsigned.first().is_zero();
        reduce(Product::new(
            fact.bits().meet(self.bits),
            range,
            fact.sign_bits().meet(sign_bits),
            NonZero::new(width, is_non_zero),
            fact.power_of_two().meet(PowerOfTwo::new(width, self.has_at_most_one_bit, is_non_zero)),
        ))
    }
}
