//! The values of any [`Domain`].

use core::fmt;
use core::marker::PhantomData;

use arrayvec::ArrayVec;

use crate::{Abstract, Choose, Domain, Native, Word};

/// The most words in an element.
pub const MAX_WORDS: usize = 12;

/// A value of domain `D`.
pub struct Element<D: Domain, W: Word> {
    /// What they mean is up to the domain.
    pub words: D::Words<W>,
    width: u32,
    witness: W::Witness,
    domain: PhantomData<D>,
}

impl<D: Domain, W: Word> Element<D, W> {
    /// An element over values of `width` bits.
    #[inline]
    pub fn from_words(width: u32, words: D::Words<W>) -> Self {
        Self { words, width, witness: W::Witness::default(), domain: PhantomData }
    }
}

impl<D: Domain, W: Word> Clone for Element<D, W> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<D: Domain, W: Word> Copy for Element<D, W> {}

impl<D: Domain, W: Word> Abstract<W> for Element<D, W> {
    #[inline]
    fn width(self) -> u32 {
        self.width
    }

    #[inline]
    fn contains(self, value: W) -> W::Bool {
        D::contains(self, value)
    }

    #[inline]
    fn map_words(mut self, mut replace: impl FnMut(W) -> W) -> Self {
        self.words.as_mut().iter_mut().for_each(|word| *word = replace(*word));
        self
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

impl<D: Domain, W: Word> Choose<W::Bool> for Element<D, W> {
    #[inline]
    fn choose(condition: W::Bool, mut then: Self, otherwise: Self) -> Self {
        for (word, &other) in then.words.as_mut().iter_mut().zip(otherwise.words.as_ref()) {
            *word = W::choose(condition, *word, other);
        }
        then.with_witness(then.witness().or(otherwise.witness()))
    }
}

impl<D: Domain, N: Native> Element<D, N> {
    /// The same element on another type of word, which must have room for it.
    #[inline]
    pub fn convert<W: Word>(self) -> Element<D, W> {
        let mut words = self.words.as_ref().iter();
        Element::from_words(self.width, D::words(self.width, |_| words.next().expect("it has as many").convert()))
    }
}

impl<D: Domain, N: Native> fmt::Display for Element<D, N> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        D::write(self.convert(), out)
    }
}

/// What a rule can take or give: an [`Element`], or a type of its own that stands for one.
pub trait Operand<W: Word>: Copy {
    /// The domain that it is a value of.
    type Domain: Domain;

    /// The same value.
    fn from_element(element: Element<Self::Domain, W>) -> Self;
    /// The same value.
    fn into_element(self) -> Element<Self::Domain, W>;

    /// Forgets the domain.
    #[inline]
    fn pack(self) -> Packed<W> {
        let element = self.into_element();
        let words = element.words.as_ref().iter().copied().collect();
        Packed { words, width: element.width, witness: element.witness() }
    }

    /// Undoes [`pack`](Self::pack).
    #[inline]
    fn unpack(packed: &Packed<W>) -> Self {
        let mut words = packed.words.iter();
        let words = Self::Domain::words(packed.width, |_| *words.next().expect("a value of another domain"));
        Self::from_element(Element::from_words(packed.width, words).with_witness(packed.witness))
    }
}

impl<D: Domain, W: Word> Operand<W> for Element<D, W> {
    type Domain = D;

    #[inline]
    fn from_element(element: Self) -> Self {
        element
    }

    #[inline]
    fn into_element(self) -> Self {
        self
    }
}

/// An element whose domain is known from elsewhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Packed<W: Word> {
    /// The element's words.
    pub words: ArrayVec<W, MAX_WORDS>,
    /// The width of its members.
    pub width: u32,
    /// The concrete value that it stands for in the proof under way.
    pub witness: Option<W>,
}

impl<N: Native> Packed<N> {
    /// The same element on another type of word, which must have room for it.
    pub fn convert<W: Word>(&self) -> Packed<W> {
        Packed { words: self.words.iter().map(|word| word.convert()).collect(), width: self.width, witness: None }
    }
}
