//! Two abstract values of different types, as the operands of one call by contract.

use soundbits_domain::{Abstract, Part, Product, Word};

/// The words that are in both values if `BOTH` is set, and otherwise those that are in either.
#[derive(Clone, Copy)]
pub(super) struct Pair<A, B, const BOTH: bool>(pub A, pub B);

pub(super) type Both<A, B> = Pair<A, B, true>;
pub(super) type Either<A> = Pair<A, A, false>;

impl<W: Word, A: Abstract<W>, B: Abstract<W>, const BOTH: bool> Abstract<W> for Pair<A, B, BOTH> {
    #[inline]
    fn width(self) -> u32 {
        self.0.width()
    }

    #[inline]
    fn contains(self, value: W) -> W::Bool {
        let (first, second) = (self.0.contains(value), self.1.contains(value));
        if BOTH { first & second } else { first | second }
    }

    #[inline]
    fn map_words(self, mut replace: impl FnMut(W) -> W) -> Self {
        Self(self.0.map_words(&mut replace), self.1.map_words(replace))
    }

    #[inline]
    fn witness(self) -> Option<W> {
        self.0.witness()
    }

    #[inline]
    fn with_witness(self, witness: Option<W>) -> Self {
        Self(self.0.with_witness(witness), self.1.with_witness(witness))
    }
}

impl<W: Word, A: Part<W>, B: Part<W>> Part<W> for Both<A, B> {
    #[inline]
    fn of(product: Product<W>) -> Self {
        Self(A::of(product), B::of(product))
    }

    #[inline]
    fn put_in(self, product: Product<W>) -> Product<W> {
        product.with(self.0).with(self.1)
    }
}
