//! Abstract values, as a call by contract sees them.

use core::array;

use crate::Word;

/// A value of an abstract domain: some words that stand for a set of concrete words.
pub trait Abstract<W: Word>: Copy {
    /// The width of the concrete words.
    fn width(self) -> u32;
    /// Whether `value` is in the set.
    fn contains(self, value: W) -> W::Bool;
    /// The same kind of value, with each of its words replaced.
    fn map_words(self, replace: impl FnMut(W) -> W) -> Self;
    /// The concrete value that this one stands for in the proof under way.
    fn witness(self) -> Option<W>;
    /// The same set, standing for another concrete value.
    fn with_witness(self, witness: Option<W>) -> Self;
}

/// How to prove a contract that the prover's search would not find its way to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    /// By the search.
    None,
    /// By logic alone: the helper only passes values from one contract to the next.
    Wiring,
    /// By the argument about the top bit of a product.
    ProductSign,
}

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
