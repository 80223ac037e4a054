//! Lets values of two domains share an array.

use crate::{Abstract, Word};

#[derive(Clone, Copy)]
pub enum Either<A, B> {
    Left(A),
    Right(B),
}

macro_rules! on_either {
    ($either:expr, |$value:ident| $left:expr, $right:expr) => {
        match $either {
            Either::Left($value) => $left,
            Either::Right($value) => $right,
        }
    };
}

impl<W: Word, A: Abstract<W>, B: Abstract<W>> Abstract<W> for Either<A, B> {
    fn width(self) -> u32 {
        on_either!(self, |it| it.width(), it.width())
    }

    fn contains(self, value: W) -> W::Bool {
        on_either!(self, |it| it.contains(value), it.contains(value))
    }

    fn map_words(self, replace: impl FnMut(W) -> W) -> Self {
        on_either!(self, |it| Self::Left(it.map_words(replace)), Self::Right(it.map_words(replace)))
    }

    fn witness(self) -> Option<W> {
        on_either!(self, |it| it.witness(), it.witness())
    }

    fn with_witness(self, witness: Option<W>) -> Self {
        on_either!(self, |it| Self::Left(it.with_witness(witness)), Self::Right(it.with_witness(witness)))
    }
}
