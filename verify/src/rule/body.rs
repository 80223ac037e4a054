//! The code of a rule, and how it is given its operands.

use std::slice;
use std::sync::Arc;

use soundbits_domain::{Bits, Bits128, Domain, Element, Native, Operand, Packed, Word};
use soundbits_kernel::term::Term;
use soundbits_transfer::table::Operands;
use soundbits_transfer::{Shape, Signature, Size};

use super::program::Compiled;
use super::value::{AnyDomain, Words};

pub(super) type Instance<N> = Arc<dyn Fn(&mut NativeCall<N>) -> Words<N> + Send + Sync>;
/// Takes the operands and the signature's parameter.
pub(super) type Symbolic = Arc<dyn Fn(&[Packed<Term>], u32) -> Packed<Term> + Send + Sync>;

#[derive(Clone)]
pub(super) enum Body {
    /// The instances of one generic function.
    Generic(Instances, Symbolic),
    /// A function of another language.
    Program(Arc<Compiled>),
    /// It only runs, so it can be tested and measured but never proved.
    BlackBox(Instances),
}

/// Native code for the widths up to 64, and for those above if the rule has them.
#[derive(Clone)]
pub(super) struct Instances {
    pub narrow: Instance<Bits>,
    pub wide: Option<Instance<Bits128>>,
}

impl From<Instance<Bits>> for Instances {
    fn from(narrow: Instance<Bits>) -> Self {
        Self { narrow, wide: None }
    }
}

/// Whether [`Bits`] has room for the words of a shape.
#[inline]
pub fn is_narrow(shape: Shape) -> bool {
    shape.widest() <= Bits::WIDEST
}

/// The words of all the operands, end to end. A call so costs little more than one on the operands' own types.
pub(super) struct NativeCall<'a, N> {
    words: slice::Iter<'a, N>,
    sizes: slice::Iter<'static, Size>,
    pub shape: Shape,
    pub parameter: u32,
}

impl<'a, N: Native> NativeCall<'a, N> {
    #[inline]
    pub fn new(words: &'a [N], signature: &Signature, shape: Shape) -> Self {
        Self { words: words.iter(), sizes: signature.operands.iter(), shape, parameter: signature.parameter.at(shape) }
    }

    #[inline]
    fn next_width(&mut self) -> u32 {
        self.sizes.next().expect("there is an operand for each parameter").at(self.shape)
    }

    #[inline]
    fn next_word(&mut self) -> N {
        *self.words.next().expect("the operands are of the rule's domains")
    }

    pub fn next_packed(&mut self, domain: AnyDomain) -> Packed<Bits128> {
        domain.fill(self.next_width(), |_| self.next_word().convert())
    }
}

impl<N: Native> Operands<N> for &mut NativeCall<'_, N> {
    #[inline]
    fn next_operand<T: Operand<N>>(&mut self) -> T {
        let width = self.next_width();
        T::from_element(Element::from_words(width, T::Domain::words(width, |_| self.next_word())))
    }
}

#[inline]
pub(super) fn words_of<N: Native>(result: impl Operand<N>) -> Words<N> {
    result.into_element().words.as_ref().iter().copied().collect()
}
