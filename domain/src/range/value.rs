//! Intervals that may wrap.

use crate::{Abstract, Boolean, Bounds, Element, Word};

/// The domain of [`Range`]. Its words are the first member, the last, and a bit that is clear if
/// there are none. Written `3..7:i8`, `250..3:i8`, `any:i8` and `empty`.
pub struct RangeDomain;

/// The words met when counting up from one word to another, wrapping from all ones to zero.
///
/// Ranges are no lattice: two of them may have two smallest covers, neither within the other. So
/// precision is a matter of size.
pub type Range<W> = Element<RangeDomain, W>;

impl<W: Word> Range<W> {
    /// The words from `first` up to `last`, both included.
    #[inline]
    pub fn new(first: W, last: W) -> Self {
        Self::from_words(first.width(), [first, last, W::new(1, 1)])
    }

    /// One word alone.
    #[inline]
    pub fn constant(value: W) -> Self {
        Self::new(value, value)
    }

    /// Every word of this width.
    #[inline]
    pub fn any(width: u32) -> Self {
        Self::new(W::new(width, 0), !W::new(width, 0))
    }

    /// No word at all.
    #[inline]
    pub fn empty(width: u32) -> Self {
        Self::from_words(width, [width, width, 1].map(|width| W::new(width, 0)))
    }

    /// The negative words where `negative` holds, and the others elsewhere.
    #[inline]
    pub fn of_sign(width: u32, negative: W::Bool) -> Self {
        let sign = W::new(width, 0).sign_bit();
        negative.select(Self::new(sign, sign.all_ones()), Self::new(sign.zero(), !sign))
    }

    /// The same words.
    #[inline]
    pub fn from_bounds(bounds: Bounds<W>) -> Self {
        Self::new(bounds.min(), bounds.max()).only_if(bounds.min().ule(bounds.max())).with_witness(bounds.witness())
    }

    /// Where the count starts.
    #[inline]
    pub fn first(self) -> W {
        self.words[0].of_width(self.width())
    }

    /// Where the count ends.
    #[inline]
    pub fn last(self) -> W {
        self.words[1].of_width(self.width())
    }

    /// One less than the number of members, if there are any.
    #[inline]
    pub fn span(self) -> W {
        self.last() - self.first()
    }

    /// Whether there is no member.
    #[inline]
    pub fn is_empty(self) -> W::Bool {
        self.words[2].of_width(1).is_zero()
    }

    /// Whether every word is a member.
    #[inline]
    pub fn is_full(self) -> W::Bool {
        !self.is_empty() & (!self.span()).is_zero()
    }

    /// Whether there is exactly one member.
    #[inline]
    pub fn is_constant(self) -> W::Bool {
        !self.is_empty() & self.first().equals(self.last())
    }

    /// Whether the count passes from all ones to zero.
    #[inline]
    pub fn wraps(self) -> W::Bool {
        self.last().ult(self.first())
    }

    /// The least member, unsigned, if there is one.
    #[inline]
    pub fn min(self) -> W {
        self.wraps().select(self.first().zero(), self.first())
    }

    /// The greatest member, unsigned, if there is one.
    #[inline]
    pub fn max(self) -> W {
        self.wraps().select(self.last().all_ones(), self.last())
    }

    /// The least member, signed, if there is one.
    #[inline]
    pub fn signed_min(self) -> W {
        self.last().slt(self.first()).select(self.first().sign_bit(), self.first())
    }

    /// The greatest member, signed, if there is one.
    #[inline]
    pub fn signed_max(self) -> W {
        self.last().slt(self.first()).select(!self.last().sign_bit(), self.last())
    }

    /// The least and greatest members, unsigned.
    #[inline]
    pub fn bounds(self) -> Bounds<W> {
        let none = Bounds::new(self.first().one(), self.first().zero());
        self.is_empty().select(none, Bounds::new(self.min(), self.max())).with_witness(self.witness())
    }

    /// The same range where `condition` holds, and empty elsewhere.
    #[inline]
    pub fn only_if(mut self, condition: W::Bool) -> Self {
        self.words[2] = condition.select(self.words[2], W::new(1, 0));
        self
    }

    /// The same set, starting at zero if it is full.
    #[inline]
    pub fn normalised(self) -> Self {
        self.is_full().select(Self::any(self.width()), self)
    }

    /// Whether every member is also a member of `other`.
    #[inline]
    pub fn is_within(self, other: Self) -> W::Bool {
        self.is_empty() | !other.is_empty() & self.reach_from(other.first()).ule(other.span())
    }

    /// A smallest range with the members of both.
    #[inline]
    pub fn join(self, other: Self) -> Self {
        let both = [self, other];
        Self::cover_from(Self::best_start(&both), &both).with_witness(self.witness().or(other.witness()))
    }

    /// A smallest range with the words that are in both. If each holds the other's start, they
    /// overlap at both ends, and that is the smaller of the two.
    #[inline]
    pub fn meet(self, other: Self) -> Self {
        let (starts_inside, other_starts_inside) = (other.contains(self.first()), self.contains(other.first()));
        let first = starts_inside.select(self.first(), other.first());
        let last = (self.last() - first).ult(other.last() - first).select(self.last(), other.last());
        let smaller = self.span().ule(other.span()).select(self, other);
        (starts_inside & other_starts_inside)
            .select(smaller, Self::new(first, last))
            .only_if(!self.is_empty() & !other.is_empty() & (starts_inside | other_starts_inside))
            .with_witness(self.witness().or(other.witness()))
    }

    /// The smallest range that starts at `start` and holds all of `pieces`.
    #[inline]
    pub fn cover_from(start: W, pieces: &[Self]) -> Self {
        let is_empty = pieces.iter().fold(W::Bool::constant(true), |so_far, piece| so_far & piece.is_empty());
        Self::new(start, start + Self::span_from(start, pieces)).normalised().only_if(!is_empty)
    }

    /// Where a smallest range that holds all of `pieces` starts: just after their largest gap. Of two
    /// that are as small it takes the lower start, so it wraps only for a gain.
    ///
    /// # Panics
    /// If there is no piece.
    #[inline]
    pub fn best_start(pieces: &[Self]) -> W {
        let worst = pieces[0].first().all_ones();
        let better = |(start, span): (W, W), piece: &Self| {
            let candidate = || {
                let (first, reach) = (piece.first(), Self::span_from(piece.first(), pieces));
                (reach.ult(span) | reach.equals(span) & first.ult(start)).select((first, reach), (start, span))
            };
            piece.is_empty().branch(|| (start, span), candidate)
        };
        pieces.iter().fold((worst, worst), better).0
    }

    #[inline]
    fn span_from(start: W, pieces: &[Self]) -> W {
        pieces
            .iter()
            .fold(start.zero(), |span, piece| piece.is_empty().branch(|| span, || span.umax(piece.reach_from(start))))
    }

    /// How far one must count from `start` to have met every member.
    #[inline]
    fn reach_from(self, start: W) -> W {
        Self::new(self.first() - start, self.last() - start).max()
    }
}
