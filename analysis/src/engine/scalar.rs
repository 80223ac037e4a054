//! A fact about one lane, in a form that is small and can be compared.

use soundbits_domain::{
    Abstract, Bits, Bits128, FloatClass, Kinds, KnownBits, Native, NonZero, PowerOfTwo, Product, Range, SignBits, Word,
};

use crate::{Fact, Float};

/// A packed [`Fact`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Scalar {
    Empty,
    Unknown,
    Integer { words: [u128; 4], width: u8, sign_bits: u8, non_zero: bool, at_most_one_bit: bool },
    Float { width: u8, kinds: u16, constant: Option<u64> },
}

impl Scalar {
    #[inline]
    pub fn of<N: Native>(fact: Fact<N>) -> Self {
        match fact {
            Fact::Integer(a) if a.is_empty() => Self::Empty,
            Fact::Integer(a) => {
                let (bits, range) = (a.bits(), a.range().normalised());
                Self::Integer {
                    words: [bits.zeros(), bits.ones(), range.first(), range.last()].map(N::to_u128),
                    width: a.width() as u8,
                    sign_bits: a.sign_bits().count().to_u128() as u8,
                    non_zero: a.non_zero().holds(),
                    at_most_one_bit: a.power_of_two().at_most_one_bit(),
                }
            }
            Fact::Float(a) if a.class.kinds().is_empty() => Self::Empty,
            Fact::Float(Float { class, constant }) => Self::Float {
                width: class.width() as u8,
                kinds: class.kinds().0.to_u128() as u16,
                constant: constant.map(|bits| bits.to_u128() as u64),
            },
            Fact::Empty => Self::Empty,
            Fact::Unknown => Self::Unknown,
        }
    }

    #[inline]
    pub fn expand(&self) -> Fact {
        self.expand_to()
    }

    /// Whether its words need more than 64 bits.
    #[inline]
    pub fn is_wide(&self) -> bool {
        matches!(*self, Self::Integer { width, .. } if u32::from(width) > Bits::WIDEST)
    }

    /// The words must have room for it.
    #[inline]
    pub fn expand_to<N: Native>(&self) -> Fact<N> {
        match *self {
            Self::Integer { words, width, sign_bits, non_zero, at_most_one_bit } => {
                let width = u32::from(width);
                let [zeros, ones, first, last] = words.map(|word| N::from_u128(width, word));
                Fact::Integer(Product::new(
                    KnownBits::from_masks(zeros, ones),
                    Range::new(first, last),
                    SignBits::at_least(N::new(width, sign_bits.into())),
                    NonZero::new(width, non_zero),
                    PowerOfTwo::new(width, at_most_one_bit, non_zero),
                ))
            }
            Self::Float { width, kinds, constant } => Fact::Float(Float {
                class: FloatClass::new(width.into(), Kinds::new(kinds)),
                constant: constant.map(|bits| N::new(width.into(), bits)),
            }),
            Self::Empty => Fact::Empty,
            Self::Unknown => Fact::Unknown,
        }
    }

    #[inline]
    pub fn bits(&self) -> Option<KnownBits<Bits128>> {
        let Self::Integer { words: [zeros, ones, ..], width, .. } = *self else { return None };
        Some(KnownBits::from_masks(Bits128::from_u128(width.into(), zeros), Bits128::from_u128(width.into(), ones)))
    }

    /// The one member, if there is just one.
    #[inline]
    pub fn constant(&self) -> Option<u128> {
        let Self::Integer { words: [.., first, last], .. } = *self else { return None };
        (first == last).then_some(first)
    }

    /// Whether this is the first or the last member of its range.
    pub fn ends_at(&self, number: u128) -> bool {
        matches!(*self, Self::Integer { words: [.., first, last], .. } if first == number || last == number)
    }

    /// Whether it can be this unsigned number.
    pub fn admits(&self, number: u128) -> bool {
        match self.expand() {
            Fact::Integer(a) => {
                let value = Bits128::from_u128(a.width(), number);
                value.unsigned() == number && a.contains(value)
            }
            Fact::Empty => false,
            Fact::Float(_) | Fact::Unknown => true,
        }
    }
}

/// All five parts of one word.
#[inline]
pub fn exactly<N: Native>(value: N) -> Product<N> {
    let (width, non_zero) = (value.width(), !value.is_zero());
    Product::new(
        KnownBits::constant(value),
        Range::constant(value),
        SignBits::covering(value),
        NonZero::new(width, non_zero),
        PowerOfTwo::new(width, soundbits_domain::has_at_most_one_bit(value), non_zero),
    )
}
