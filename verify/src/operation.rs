//! A concrete operation, in its native and its symbolic form.

use std::sync::Arc;

use soundbits_domain::{Bits, Outcome};
use soundbits_transfer::{Shape, Signature};

use crate::term::Term;

/// Takes the inputs and the signature's parameter.
pub(crate) type Meaning<W> = Arc<dyn Fn(&[W], u32) -> Outcome<W> + Send + Sync>;

/// A concrete operation.
#[derive(Clone)]
pub struct Operation {
    /// `OP[.FLAG...]`.
    pub name: &'static str,
    /// Its inputs and result.
    pub signature: Signature,
    pub(crate) native: Meaning<Bits>,
    pub(crate) symbolic: Meaning<Term>,
}

impl Operation {
    /// From the two instances of one generic function of the inputs and the signature's parameter.
    pub fn new(
        name: &'static str,
        signature: Signature,
        native: impl Fn(&[Bits], u32) -> Outcome<Bits> + Send + Sync + 'static,
        symbolic: impl Fn(&[Term], u32) -> Outcome<Term> + Send + Sync + 'static,
    ) -> Self {
        Self { name, signature, native: Arc::new(native), symbolic: Arc::new(symbolic) }
    }

    /// The result for concrete `inputs`: the operands, and then the signature's choices.
    #[inline]
    pub fn apply(&self, inputs: &[Bits], shape: Shape) -> Outcome<Bits> {
        (self.native)(inputs, self.signature.parameter.at(shape))
    }

    /// The same, as a term.
    pub fn apply_symbolic(&self, inputs: &[Term], shape: Shape) -> Outcome<Term> {
        (self.symbolic)(inputs, self.signature.parameter.at(shape))
    }
}
