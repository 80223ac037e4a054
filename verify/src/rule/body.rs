//! The code of a rule, and how it is given its operands.

use std::slice;
use std::sync::Arc;

use soundbits_domain::{Bits, Domain, Element, Operand, Packed};
use soundbits_kernel::term::Term;
use soundbits_transfer::table::Operands;
use soundbits_transfer::{Shape, Signature, Size};

use super::program::Compiled;
use super::value::{AnyDomain, Words};

pub(super) type Native = Arc<dyn Fn(&mut NativeCall) -> Words + Send + Sync>;
/// Takes the operands and the signature's parameter.
pub(super) type Symbolic = Arc<dyn Fn(&[Packed<Term>], u32) -> Packed<Term> + Send + Sync>;

#[derive(Clone)]
pub(super) enum Body {
    /// The two instances of one generic function.
    Generic(Native, Symbolic),
    /// A function of another language.
    Program(Arc<Compiled>),
    /// It only runs, so it can be tested and measured but never proved.
    BlackBox(Native),
}

/// The words of all the operands, end to end. A call so costs little more than one on the operands' own types.
pub(super) struct NativeCall<'a> {
    words: slice::Iter<'a, Bits>,
    sizes: slice::Iter<'static, Size>,
    pub shape: Shape,
    pub parameter: u32,
}

impl<'a> NativeCall<'a> {
    #[inline]
    pub fn new(words: &'a [Bits], signature: &Signature, shape: Shape) -> Self {
        Self { words: words.iter(), sizes: signature.operands.iter(), shape, parameter: signature.parameter.at(shape) }
    }

    #[inline]
    fn next_width(&mut self) -> u32 {
        self.sizes.next().expect("there is an operand for each parameter").at(self.shape)
    }

    #[inline]
    fn next_word(&mut self) -> Bits {
        *self.words.next().expect("the operands are of the rule's domains")
    }

    pub fn next_packed(&mut self, domain: AnyDomain) -> Packed<Bits> {
        domain.fill(self.next_width(), |_| self.next_word())
    }
}

impl Operands<Bits> for &mut NativeCall<'_> {
    #[inline]
    fn next_operand<T: Operand<Bits>>(&mut self) -> T {
        let width = self.next_width();
        T::from_element(Element::from_words(width, T::Domain::words(width, |_| self.next_word())))
    }
}

#[inline]
pub(super) fn words_of(result: impl Operand<Bits>) -> Words {
    result.into_element().words.as_ref().iter().copied().collect()
}
