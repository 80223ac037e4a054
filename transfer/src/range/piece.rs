//! Parts of a range on which signed and unsigned order agree.

use soundbits_domain::{Abstract, Boolean, Bounds, Outcome, Range, Word, contract};

/// A range that does not wrap and whose members have one sign. Any other holds nothing.
#[derive(Clone, Copy)]
pub(super) struct Piece<W: Word>(pub Range<W>);

impl<W: Word> Piece<W> {
    /// The members from `min` to `max`.
    #[inline]
    pub(super) fn between(self, min: W, max: W) -> Self {
        let bounds = Bounds::new(self.min().umax(min), self.max().umin(max));
        Self(Range::from_bounds(bounds).only_if(!self.0.is_empty()).with_witness(self.witness()))
    }

    #[inline]
    pub(super) fn without_zero(self) -> Self {
        self.between(self.min().one(), self.max())
    }

    #[inline]
    pub(super) fn min(self) -> W {
        self.0.first()
    }

    #[inline]
    pub(super) fn max(self) -> W {
        self.0.last()
    }

    #[inline]
    pub(super) fn is_negative(self) -> W::Bool {
        self.min().is_negative()
    }

    #[inline]
    pub(super) fn bounds(self) -> Bounds<W> {
        Bounds::new(self.min(), self.max()).with_witness(self.witness())
    }

    /// Bounds on `|x|`.
    #[inline]
    pub(super) fn magnitude(self) -> Bounds<W> {
        let magnitude = |a: Self| a.is_negative().select(Bounds::new(-a.max(), -a.min()), a.bounds());
        contract::unary(crate::meaning::abs::abs, magnitude, self)
    }
}

impl<W: Word> Abstract<W> for Piece<W> {
    #[inline]
    fn width(self) -> u32 {
        self.0.width()
    }

    #[inline]
    fn contains(self, value: W) -> W::Bool {
        !self.0.is_empty() & self.bounds().contains(value) & !(self.is_negative() ^ self.max().is_negative())
    }

    #[inline]
    fn map_words(self, replace: impl FnMut(W) -> W) -> Self {
        Self(self.0.map_words(replace))
    }

    #[inline]
    fn witness(self) -> Option<W> {
        self.0.witness()
    }

    #[inline]
    fn with_witness(self, witness: Option<W>) -> Self {
        Self(self.0.with_witness(witness))
    }
}

/// Cuts a range wherever the sign changes, which is twice at most: at eight bits, `100..5` is `100..127`,
/// `128..255` and `0..5`.
#[inline]
pub(super) fn by_sign<W: Word>(a: Range<W>) -> [Piece<W>; 3] {
    let mut rest = a;
    let mut pieces = [Piece(a); 3];
    for slot in &mut pieces {
        let end = Range::<W>::of_sign(a.width(), rest.first().is_negative()).last();
        let goes_on = rest.wraps() | end.ult(a.last());
        let piece = Range::new(rest.first(), goes_on.select(end, a.last())).only_if(!rest.is_empty());
        rest = Range::new(end + end.one(), a.last()).only_if(!rest.is_empty() & goes_on);
        *slot = Piece(piece.with_witness(a.witness()));
    }
    pieces
}

/// `-x`, which reverses the order.
#[inline]
pub(super) fn negated<W: Word>(a: Range<W>) -> Range<W> {
    Range::new(-a.last(), -a.first()).only_if(!a.is_empty())
}

/// `!x`, which reverses the order.
#[inline]
#[contract(|x: W| Outcome::of(!x))]
pub(super) fn not<W: Word>(a: Bounds<W>) -> Bounds<W> {
    Bounds::new(!a.max(), !a.min())
}

/// The signed words of this `magnitude` and sign, without the magnitudes that do not fit.
#[inline]
pub(super) fn with_sign<W: Word>(negative: W::Bool, magnitude: Bounds<W>) -> Range<W> {
    negative.branch(|| below_zero(magnitude), || from_zero(magnitude))
}

#[inline]
#[contract(|x: W| Outcome::of(-x).only_if(x.ule(x.sign_bit())))]
fn below_zero<W: Word>(magnitude: Bounds<W>) -> Range<W> {
    negated(up_to(magnitude, magnitude.min().sign_bit()))
}

#[inline]
#[contract(|x: W| Outcome::of(x).only_if(!x.is_negative()))]
fn from_zero<W: Word>(magnitude: Bounds<W>) -> Range<W> {
    up_to(magnitude, !magnitude.min().sign_bit())
}

#[inline]
fn up_to<W: Word>(a: Bounds<W>, limit: W) -> Range<W> {
    Range::from_bounds(Bounds::new(a.min(), a.max().umin(limit)))
}
