//! The code of a rule on one kind of word, and how it is given its operands.

use std::slice;
use std::sync::Arc;

use soundbits_domain::{Bits, Bits128, Domain, Element, Native, Operand, Packed};
use soundbits_kernel::term::Term;
use soundbits_transfer::table::{DomainVisitor, Operands, Transfer};
use soundbits_transfer::{Shape, Signature, Size};

use crate::value::{AnyDomain, Words, domain};

/// Gives the words of the result.
pub type Instance<N> = Arc<dyn Fn(&mut NativeCall<N>) -> Words<N> + Send + Sync>;
/// Takes the operands and the signature's parameter.
pub type Symbolic = Arc<dyn Fn(&[Packed<Term>], u32) -> Packed<Term> + Send + Sync>;

/// The words of all the operands, end to end. A call so costs little more than one on the operands' own types.
#[derive(Clone)]
pub struct NativeCall<'a, N> {
    words: slice::Iter<'a, N>,
    sizes: slice::Iter<'static, Size>,
    /// The widths.
    pub shape: Shape,
    /// The signature's.
    pub parameter: u32,
}

impl<'a, N: Native> NativeCall<'a, N> {
    /// The call of an operation on these `words`.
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

    /// The next operand, which is of this `domain`.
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

/// What an [`Instance`] gives for this result.
#[inline]
pub fn words_of<N: Native>(result: impl Operand<N>) -> Words<N> {
    result.into_element().words.as_ref().iter().copied().collect()
}

/// A rule on native words.
pub fn native_form<N: Native, T>(rule: impl Transfer<N, T>) -> Instance<N> {
    Arc::new(move |call: &mut NativeCall<N>| {
        let parameter = call.parameter;
        words_of(rule.call(call, parameter))
    })
}

/// A rule on terms.
pub fn symbolic_form<T>(rule: impl Transfer<Term, T>) -> Symbolic {
    Arc::new(move |operands, parameter| rule.call(operands.iter(), parameter).pack())
}

/// The operands', and then the result's.
pub fn domains_of<T>(rule: impl Transfer<Bits, T>) -> Vec<AnyDomain> {
    struct Domains(Vec<AnyDomain>);
    impl DomainVisitor for Domains {
        fn visit<D: Domain>(&mut self) {
            self.0.push(domain::<D>());
        }
    }
    let mut domains = Domains(Vec::new());
    rule.domains(&mut domains);
    domains.0
}
