//! The operands of one call by contract.

use core::array;

use crate::{Abstract, Word};

/// `N` abstract values: an array, or a tuple of up to three of any domains. Each method is that of [`Abstract`], for
/// all of them in order.
#[expect(missing_docs, reason = "each is described in `Abstract`")]
pub trait Arguments<W: Word, const N: usize>: Copy {
    fn contain(self, values: [W; N]) -> [W::Bool; N];
    fn map_words(self, replace: impl FnMut(W) -> W) -> Self;
    fn witnesses(self) -> [Option<W>; N];
    fn with_witnesses(self, witnesses: [W; N]) -> Self;
}

impl<W: Word, A: Abstract<W>, const N: usize> Arguments<W, N> for [A; N] {
    fn contain(self, values: [W; N]) -> [W::Bool; N] {
        array::from_fn(|at| self[at].contains(values[at]))
    }

    fn map_words(self, mut replace: impl FnMut(W) -> W) -> Self {
        self.map(|it| it.map_words(&mut replace))
    }

    fn witnesses(self) -> [Option<W>; N] {
        self.map(A::witness)
    }

    fn with_witnesses(self, witnesses: [W; N]) -> Self {
        array::from_fn(|at| self[at].with_witness(Some(witnesses[at])))
    }
}

macro_rules! tuple {
    ($count:literal: $($type:ident $at:tt),*) => {
        impl<W: Word, $($type: Abstract<W>),*> Arguments<W, $count> for ($($type,)*) {
            fn contain(self, values: [W; $count]) -> [W::Bool; $count] {
                [$(self.$at.contains(values[$at])),*]
            }

            fn map_words(self, mut replace: impl FnMut(W) -> W) -> Self {
                ($(self.$at.map_words(&mut replace),)*)
            }

            fn witnesses(self) -> [Option<W>; $count] {
                [$(self.$at.witness()),*]
            }

            fn with_witnesses(self, witnesses: [W; $count]) -> Self {
                ($(self.$at.with_witness(Some(witnesses[$at])),)*)
            }
        }
    };
}

tuple!(1: A 0);
tuple!(2: A 0, B 1);
tuple!(3: A 0, B 1, C 2);
