//! A rule and its operation, in both their native and their symbolic form.

use std::sync::Arc;

use soundbits_domain::{Abstract, Bits, KnownBits, Outcome, Word};
use soundbits_transfer::table::{self, Entry, Function, Table};
use soundbits_transfer::{Shape, Signature};

use crate::term::Term;

/// Native known bits.
pub type Known = KnownBits<Bits>;

/// Takes the inputs and the signature's parameter.
type Meaning<W> = Arc<dyn Fn(&[W], u32) -> Outcome<W> + Send + Sync>;
type Transfer<W> = Arc<dyn Fn(&[KnownBits<W>], u32) -> KnownBits<W> + Send + Sync>;

/// A concrete operation.
#[derive(Clone)]
pub struct Operation {
    /// `OP[.FLAG...]`.
    pub name: &'static str,
    /// Its inputs and result.
    pub signature: Signature,
    native: Meaning<Bits>,
    symbolic: Meaning<Term>,
}

impl Operation {
    /// The result for concrete `inputs`: the operands, and then the signature's choice.
    #[inline]
    pub fn apply(&self, inputs: &[Bits], shape: Shape) -> Outcome<Bits> {
        (self.native)(inputs, self.signature.parameter.at(shape))
    }

    /// Operands and inputs made of `word(width)`: each operand's zeros and ones, and then the inputs.
    pub fn fill<W: Word>(&self, shape: Shape, mut word: impl FnMut(u32) -> W) -> (Vec<KnownBits<W>>, Vec<W>) {
        let widths = self.signature.operands.iter().map(|size| size.at(shape));
        let operands = widths.map(|width| KnownBits::from_masks(word(width), word(width))).collect();
        (operands, self.signature.inputs().map(|size| word(size.at(shape))).collect())
    }

    /// The result for symbolic `inputs`.
    pub fn apply_symbolic(&self, inputs: &[Term], shape: Shape) -> Outcome<Term> {
        (self.symbolic)(inputs, self.signature.parameter.at(shape))
    }
}

/// A place in the source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    /// The file, from the root of its repository.
    pub file: String,
    /// Counted from 1.
    pub line: usize,
}

/// A transfer function for an [`Operation`].
#[derive(Clone)]
pub struct Rule {
    /// `DOMAIN/OP[.FLAG...][@VARIANT]`.
    pub name: String,
    /// What it must be sound for.
    pub operation: Operation,
    /// Where it is written, if that is known.
    pub location: Option<Location>,
    native: Transfer<Bits>,
    symbolic: Option<Transfer<Term>>,
}

impl Rule {
    /// Every rule that soundbits ships as sound.
    pub fn shipped() -> Vec<Self> {
        let (mut native, mut symbolic) = (Collector::<Bits>(Vec::new()), Collector::<Term>(Vec::new()));
        table::register(&mut native);
        table::register(&mut symbolic);
        let forms = native.0.into_iter().zip(symbolic.0);
        forms
            .map(|((entry, native_meaning, native), (_, symbolic_meaning, symbolic))| Self {
                name: format!("known-bits/{}", entry.name),
                operation: Operation {
                    name: entry.name.split_once('@').map_or(entry.name, |(operation, _)| operation),
                    signature: entry.signature,
                    native: native_meaning,
                    symbolic: symbolic_meaning,
                },
                location: entry.source.line().map(|line| Location { file: entry.source.path.into(), line }),
                native,
                symbolic: Some(symbolic),
            })
            .collect()
    }

    /// A variant that only runs natively, so it can be tested and measured but never proved.
    pub fn black_box(
        operation: &Operation,
        variant: &str,
        native: impl Fn(&[Known], u32) -> Known + Send + Sync + 'static,
    ) -> Self {
        let name = format!("known-bits/{}@{variant}", operation.name);
        Self { name, operation: operation.clone(), location: None, native: Arc::new(native), symbolic: None }
    }

    /// A variant from the two instances of one generic function, located at the caller.
    #[track_caller]
    pub fn variant(
        operation: &Operation,
        variant: &str,
        native: impl Fn(&[Known], u32) -> Known + Send + Sync + 'static,
        symbolic: impl Fn(&[KnownBits<Term>], u32) -> KnownBits<Term> + Send + Sync + 'static,
    ) -> Self {
        let caller = std::panic::Location::caller();
        Self {
            location: Some(Location { file: caller.file().into(), line: caller.line() as usize }),
            symbolic: Some(Arc::new(symbolic)),
            ..Self::black_box(operation, variant, native)
        }
    }

    /// Whether the rule has no symbolic form.
    pub fn is_black_box(&self) -> bool {
        self.symbolic.is_none()
    }

    /// The rule's result, for exactly the operands of its signature.
    #[inline]
    pub fn apply(&self, operands: &[Known], shape: Shape) -> Known {
        (self.native)(operands, self.operation.signature.parameter.at(shape))
    }

    /// The same, as terms, unless the rule is a black box.
    pub fn apply_symbolic(&self, operands: &[KnownBits<Term>], shape: Shape) -> Option<KnownBits<Term>> {
        Some(self.symbolic.as_ref()?(operands, self.operation.signature.parameter.at(shape)))
    }

    /// The result for operands as users give them: one or more if the operation folds, and an
    /// empty one, which leaves no result unless the operation can skip it.
    pub fn eval(&self, operands: &[Known], shape: Shape) -> Known {
        let signature = self.operation.signature;
        if signature.folds {
            let step = |so_far, next| self.apply(&[so_far, next], shape);
            operands.iter().copied().reduce(step).unwrap_or(Known::empty(shape.width))
        } else if signature.selector.is_none() && operands.iter().any(|operand| operand.is_empty()) {
            Known::empty(signature.result.at(shape))
        } else {
            self.apply(operands, shape)
        }
    }

    /// Whether the concrete `inputs` are members of `operands` that give a defined result outside
    /// the rule's.
    pub fn is_refuted_by(&self, operands: &[Known], inputs: &[Bits], shape: Shape) -> bool {
        let signature = self.operation.signature;
        let is_member = |index: usize| !signature.reads(index, inputs) || operands[index].contains(inputs[index]);
        let outcome = self.operation.apply(inputs, shape);
        (0..operands.len()).all(is_member) && outcome.defined && !self.apply(operands, shape).contains(outcome.value)
    }
}

struct Collector<W: Word>(Vec<(Entry, Meaning<W>, Transfer<W>)>);

impl<W: Word> Table<W> for Collector<W> {
    fn add<M, R>(
        &mut self,
        entry: Entry,
        meaning: impl Function<W, Outcome<W>, M>,
        rule: impl Function<KnownBits<W>, KnownBits<W>, R>,
    ) {
        self.0.push((
            entry,
            Arc::new(move |inputs, parameter| meaning.call(inputs, parameter)),
            Arc::new(move |operands, parameter| rule.call(operands, parameter)),
        ));
    }
}
