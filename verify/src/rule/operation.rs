//! A concrete operation, in its native and its symbolic form.

use std::sync::Arc;

use soundbits_corpus::PerInput;
use soundbits_domain::{Bits, Bits128, MAX_WIDTH, Native, Outcome};
use soundbits_instances::meaning::{Meaning, meanings};
use soundbits_transfer::{Function, Opcode, Shape, Signature};

use soundbits_kernel::term::{self, Term};

/// A concrete operation.
#[derive(Clone)]
pub struct Operation {
    /// `OP[.FLAG...]`.
    pub name: &'static str,
    /// Its inputs and result.
    pub signature: Signature,
    /// Unless it is a user's own.
    pub opcode: Option<Opcode>,
    native: Meaning<Bits128>,
    /// A quicker instance for up to 64 bits, if there is one.
    narrow: Option<Meaning<Bits>>,
    symbolic: Meaning<Term>,
}

impl From<Opcode> for Operation {
    fn from(opcode: Opcode) -> Self {
        let (narrow, native, symbolic) = meanings(opcode);
        Self {
            name: opcode.name(),
            signature: opcode.signature(),
            opcode: Some(opcode),
            narrow: Some(narrow),
            native,
            symbolic,
        }
    }
}

impl Operation {
    /// From the two instances of one generic function of the inputs and the signature's parameter.
    pub fn new(
        name: &'static str,
        signature: Signature,
        native: impl Fn(&[Bits128], u32) -> Outcome<Bits128> + Send + Sync + 'static,
        symbolic: impl Fn(&[Term], u32) -> Outcome<Term> + Send + Sync + 'static,
    ) -> Self {
        Self { name, signature, opcode: None, narrow: None, native: Arc::new(native), symbolic: Arc::new(symbolic) }
    }

    /// Prefer `soundbits::operation!`, which checks the name and takes the function once.
    ///
    /// # Panics
    /// If the function takes another number of inputs than the signature has.
    #[doc(hidden)]
    #[track_caller]
    pub fn from_instances<N, S, F: Function<Bits128, Outcome<Bits128>, N>>(
        name: &'static str,
        signature: Signature,
        native: F,
        symbolic: impl Function<Term, Outcome<Term>, S>,
    ) -> Self {
        let due = signature.inputs().count();
        let taken = F::INPUTS.unwrap_or(due);
        assert!(taken == due, "the meaning of {name} takes {taken} inputs, and its signature has {due}");
        Self::new(name, signature, move |x, width| native.call(x, width), move |x, width| symbolic.call(x, width))
    }

    /// Whether the two have one signature, and at its widest shape are the same term.
    pub fn is_written_like(&self, other: &Self) -> bool {
        let widest = (1..=MAX_WIDTH).rev().flat_map(|width| self.signature.shapes(width)).next();
        widest.map_or(self.signature == other.signature, |shape| self.is_written_like_at(other, shape))
    }

    /// Likewise at `shape`.
    pub(crate) fn is_written_like_at(&self, other: &Self, shape: Shape) -> bool {
        let is_one_term = || {
            let sizes = self.signature.inputs().enumerate();
            let inputs: Vec<_> = sizes.map(|(number, size)| Term::variable(number, size.at(shape))).collect();
            let [ours, theirs] = [self, other].map(|operation| operation.apply_symbolic(&inputs, shape));
            (ours.value, ours.defined) == (theirs.value, theirs.defined)
        };
        self.signature == other.signature && term::scope(is_one_term)
    }

    /// Whether the two have one signature and the very same code.
    pub(super) fn is_copy_of(&self, other: &Self) -> bool {
        // The narrow instance is made with the others.
        let Self { name: _, opcode: _, signature, native, narrow: _, symbolic } = self;
        *signature == other.signature && Arc::ptr_eq(native, &other.native) && Arc::ptr_eq(symbolic, &other.symbolic)
    }

    /// The result for concrete `inputs`: the operands, and then the signature's choices.
    #[inline]
    pub fn apply(&self, inputs: &[Bits128], shape: Shape) -> Outcome<Bits128> {
        (self.native)(inputs, self.signature.parameter.at(shape))
    }

    /// The same, as a term.
    pub fn apply_symbolic(&self, inputs: &[Term], shape: Shape) -> Outcome<Term> {
        (self.symbolic)(inputs, self.signature.parameter.at(shape))
    }
}

/// A native word on which operations run.
pub trait Runs: Native {
    /// As [`Operation::apply`].
    fn apply(operation: &Operation, inputs: &[Self], shape: Shape) -> Outcome<Self>;
}

impl Runs for Bits128 {
    #[inline]
    fn apply(operation: &Operation, inputs: &[Self], shape: Shape) -> Outcome<Self> {
        operation.apply(inputs, shape)
    }
}

impl Runs for Bits {
    #[inline]
    fn apply(operation: &Operation, inputs: &[Self], shape: Shape) -> Outcome<Self> {
        if let Some(narrow) = &operation.narrow {
            return narrow(inputs, operation.signature.parameter.at(shape));
        }
        let Outcome { value, defined } =
            operation.apply(&PerInput::from_iter(inputs.iter().map(|it| it.convert())), shape);
        Outcome { value: value.convert(), defined }
    }
}
