use core::ops::Not;

use crate::{Abstract, Boolean, Bounds, Choose, Native, Word};

/// The words that have zeros in some given places and ones in some others.
///
/// A bit that is in both masks leaves no member. All such values are the same, empty, value.
#[derive(Clone, Copy)]
pub struct KnownBits<W: Word> {
    zeros: W,
    ones: W,
    witness: W::Witness,
}

impl<W: Word> KnownBits<W> {
    /// From the bits known to be zero and the bits known to be one.
    #[inline]
    pub fn from_masks(zeros: W, ones: W) -> Self {
        Self { zeros, ones, witness: W::Witness::default() }
    }

    /// The words that equal `value` outside the `unknown` bits.
    #[inline]
    pub fn from_value(value: W, unknown: W) -> Self {
        Self::from_masks(!(value | unknown), value & !unknown)
    }

    /// The high bits that both ends share, as every word between them does.
    #[inline]
    pub fn from_bounds(bounds: Bounds<W>) -> Self {
        let (min, max) = (bounds.min(), bounds.max());
        Self::from_value(min, (min ^ max).fill_down()).with_witness(bounds.witness())
    }

    /// One word alone.
    #[inline]
    pub fn constant(value: W) -> Self {
        Self::from_masks(!value, value).with_witness(Some(value))
    }

    /// Every word of this width.
    #[inline]
    pub fn any(width: u32) -> Self {
        let none = W::new(width, 0);
        Self::from_masks(none, none)
    }

    /// No word at all.
    #[inline]
    pub fn empty(width: u32) -> Self {
        let all = W::new(width, 0).all_ones();
        Self::from_masks(all, all)
    }

    /// The bits known to be zero.
    #[inline]
    pub fn zeros(self) -> W {
        self.zeros
    }

    /// The bits known to be one.
    #[inline]
    pub fn ones(self) -> W {
        self.ones
    }

    /// The bits known either way.
    #[inline]
    pub fn known(self) -> W {
        self.zeros | self.ones
    }

    /// The bits that can be either.
    #[inline]
    pub fn unknown(self) -> W {
        !self.known()
    }

    /// The least member, unsigned.
    #[inline]
    pub fn min(self) -> W {
        self.ones
    }

    /// The greatest member, unsigned.
    #[inline]
    pub fn max(self) -> W {
        !self.zeros
    }

    /// The least member, signed.
    #[inline]
    pub fn signed_min(self) -> W {
        self.min() | self.max() & self.ones.sign_bit()
    }

    /// The greatest member, signed.
    #[inline]
    pub fn signed_max(self) -> W {
        self.max() & (self.min() | !self.ones.sign_bit())
    }

    /// The greatest member that is at most `limit`, if any is. Its unknown bits copy the room above the least member. Once
    /// they pass over a bit of that room, all the lower ones fit: `?0?` up to `110` is `101`.
    #[inline]
    pub fn greatest_up_to(self, limit: W) -> W {
        let room = limit - self.min();
        self.min() | self.unknown() & (room | (room & self.known()).fill_down())
    }

    /// The least and greatest members, unsigned.
    #[inline]
    pub fn bounds(self) -> Bounds<W> {
        Bounds::new(self.min(), self.max()).with_witness(self.witness())
    }

    /// Whether there is no member.
    #[inline]
    pub fn is_empty(self) -> W::Bool {
        !(self.zeros & self.ones).is_zero()
    }

    /// Whether no bit is unknown.
    #[inline]
    pub fn is_constant(self) -> W::Bool {
        self.unknown().is_zero()
    }

    /// Whether the sign is known to be set.
    #[inline]
    pub fn is_negative(self) -> W::Bool {
        self.ones.is_negative()
    }

    /// Whether the sign is known to be clear.
    #[inline]
    pub fn is_non_negative(self) -> W::Bool {
        self.zeros.is_negative()
    }

    /// Whether every member is also a member of `other`.
    #[inline]
    pub fn is_within(self, other: Self) -> W::Bool {
        self.is_empty() | (other.zeros & !self.zeros | other.ones & !self.ones).is_zero()
    }

    /// The members that have zeros at `mask`.
    #[inline]
    pub fn with_zeros(self, mask: W) -> Self {
        Self { zeros: self.zeros | mask, ..self }
    }

    /// The members that have ones at `mask`.
    #[inline]
    pub fn with_ones(self, mask: W) -> Self {
        Self { ones: self.ones | mask, ..self }
    }

    /// The same value where `condition` holds, and empty elsewhere.
    #[inline]
    pub fn only_if(self, condition: W::Bool) -> Self {
        condition.select(self, Self::empty(self.width()))
    }

    /// The members of both: all that either knows.
    #[inline]
    pub fn meet(self, other: Self) -> Self {
        self.with_zeros(other.zeros).with_ones(other.ones).with_witness(self.witness().or(other.witness()))
    }

    /// The smallest value with the members of both: all that both know.
    #[inline]
    pub fn join(self, other: Self) -> Self {
        // An empty side may conflict in one bit only, and must not cost the other side any.
        let [a, b] = [self, other].map(|side| side.only_if(!side.is_empty()));
        Self::from_masks(a.zeros & b.zeros, a.ones & b.ones).with_witness(self.witness().or(other.witness()))
    }

    /// Moves, copies or drops bits: `rearrange` must do only that, whatever their values.
    #[inline]
    pub fn rearrange(self, rearrange: impl Fn(W) -> W) -> Self {
        Self::from_masks(rearrange(self.zeros), rearrange(self.ones)).with_witness(self.witness().map(rearrange))
    }

    /// Inverts the sign, which turns signed order into unsigned order and back.
    #[inline]
    pub fn flip_sign(self) -> Self {
        let sign = self.ones.sign_bit();
        let flipped = (self.zeros ^ self.ones) & sign;
        Self::from_masks(self.zeros ^ flipped, self.ones ^ flipped).with_witness(self.witness().map(|x| x ^ sign))
    }
}

impl<W: Word> Not for KnownBits<W> {
    type Output = Self;
    #[inline]
    fn not(self) -> Self {
        Self::from_masks(self.ones, self.zeros).with_witness(self.witness().map(W::not))
    }
}

impl<W: Word> Abstract<W> for KnownBits<W> {
    #[inline]
    fn width(self) -> u32 {
        self.ones.width()
    }

    #[inline]
    fn contains(self, value: W) -> W::Bool {
        (value & self.zeros | !value & self.ones).is_zero()
    }

    #[inline]
    fn map_words(self, mut replace: impl FnMut(W) -> W) -> Self {
        Self { zeros: replace(self.zeros), ones: replace(self.ones), ..self }
    }

    #[inline]
    fn witness(self) -> Option<W> {
        W::from_witness(self.witness)
    }

    #[inline]
    fn with_witness(self, witness: Option<W>) -> Self {
        Self { witness: W::into_witness(witness), ..self }
    }
}

impl<W: Word> Choose<W::Bool> for KnownBits<W> {
    #[inline]
    fn choose(condition: W::Bool, then: Self, otherwise: Self) -> Self {
        let (zeros, ones) = Choose::choose(condition, (then.zeros, then.ones), (otherwise.zeros, otherwise.ones));
        Self::from_masks(zeros, ones).with_witness(then.witness().or(otherwise.witness()))
    }
}

impl<N: Native> PartialEq for KnownBits<N> {
    fn eq(&self, other: &Self) -> bool {
        self.width() == other.width() && self.is_within(*other) && other.is_within(*self)
    }
}

impl<N: Native> Eq for KnownBits<N> {}

impl<N: Native> KnownBits<N> {
    /// The same bits on another type of word, which must have room for them.
    #[inline]
    pub fn convert<W: Word>(self) -> KnownBits<W> {
        KnownBits::from_masks(self.zeros.convert(), self.ones.convert())
    }

    /// Every value of this width but the empty one: 3^width of them.
    pub fn all(width: u32) -> impl Iterator<Item = Self> + Clone {
        Self::any(width).members().flat_map(|unknown| {
            Self::from_masks(unknown, unknown.zero()).members().map(move |value| Self::from_value(value, unknown))
        })
    }

    /// The members, in increasing unsigned order.
    pub fn members(self) -> impl Iterator<Item = N> + Clone {
        let next = move |&member: &N| {
            (member != self.max()).then(|| ((member | self.known()) + member.one()) & self.unknown() | self.ones)
        };
        core::iter::successors((!self.is_empty()).then_some(self.min()), next)
    }
}
