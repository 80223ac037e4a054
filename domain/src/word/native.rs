//! Words that hold a number.

use core::fmt;
use core::hash::Hash;

use crate::Word;

/// The most bits of an operand or a result.
pub const MAX_WIDTH: u32 = 128;

/// [`Bits`](crate::Bits) or [`Bits128`](crate::Bits128).
pub trait Native: Word<Bool = bool, Witness = ()> + Eq + Hash + fmt::Debug + fmt::Display + Send + Sync {
    /// The value, read as unsigned.
    fn to_u128(self) -> u128;

    /// The same word in another type, which must have room for it. As a term it is a literal.
    #[inline]
    fn convert<W: Word>(self) -> W {
        W::from_u128(self.width(), self.to_u128())
    }

    /// The number of set bits.
    #[inline]
    fn popcount(self) -> u32 {
        self.count_ones().to_u128() as u32
    }

    /// Words with fewer or lower ones, the boldest step first.
    fn smaller(self) -> impl Iterator<Item = Self> {
        masks(self).map(move |mask| self & !mask).chain([self >> 1]).filter(move |&smaller| smaller != self)
    }
}

/// All bits, and then each alone from the highest down.
pub(crate) fn masks<W: Word>(like: W) -> impl Iterator<Item = W> {
    [like.all_ones()].into_iter().chain((0..like.width()).rev().map(move |bit| like.one() << bit))
}
