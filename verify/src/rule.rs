//! A rule, in its native and its symbolic form.

use std::fmt;
use std::sync::Arc;

use soundbits_corpus::Few;
use soundbits_domain::{Abstract, Bits, KnownBits, KnownBitsDomain, Operand, Packed, Run, Word};
use soundbits_transfer::Shape;

use crate::Operation;
use crate::program::{Compiled, DefectKind, Halt};
use crate::term::Term;
use crate::value::{AnyDomain, Value, domain};

/// Native known bits.
pub type Known = KnownBits<Bits>;

/// Takes the operands and the signature's parameter.
pub(crate) type Transfer<T> = Arc<dyn Fn(&[T], u32) -> T + Send + Sync>;

/// A place in the source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    /// The file, from the root of its repository.
    pub file: String,
    /// Counted from 1.
    pub line: usize,
}

impl fmt::Display for Location {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}:{}", self.file, self.line)
    }
}

impl Location {
    #[track_caller]
    pub(crate) fn caller() -> Self {
        let caller = std::panic::Location::caller();
        Self { file: caller.file().into(), line: caller.line() as usize }
    }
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
    /// The domain of each operand.
    pub operands: Vec<AnyDomain>,
    /// The domain of the result.
    pub result: AnyDomain,
    /// Whether it is a past bug, kept to be refuted.
    pub is_known_wrong: bool,
    pub(crate) native: Transfer<Packed<Bits>>,
    pub(crate) symbolic: Option<Transfer<Packed<Term>>>,
    /// The same code as `native`, if all is known bits. Sweeps cannot afford to pack.
    pub(crate) known_bits: Option<Transfer<Known>>,
    /// What the three are made from, if it was compiled from another language.
    pub(crate) compiled: Option<Compiled>,
}

impl Rule {
    /// A variant that only runs natively, so it can be tested and measured but never proved.
    pub fn black_box_of_values(
        original: &Self,
        variant: &str,
        native: impl Fn(&[Packed<Bits>], u32) -> Packed<Bits> + Send + Sync + 'static,
    ) -> Self {
        let name = format!("{}/{}@{variant}", original.domain_name(), original.operation.name);
        let native: Transfer<Packed<Bits>> = Arc::new(native);
        Self {
            name,
            location: None,
            is_known_wrong: false,
            symbolic: None,
            compiled: None,
            known_bits: original.unpacked(&native),
            native,
            ..original.clone()
        }
    }

    /// Likewise, on known bits.
    pub fn black_box(
        operation: &Operation,
        variant: &str,
        native: impl Fn(&[Known], u32) -> Known + Send + Sync + 'static,
    ) -> Self {
        Self::on_known_bits(
            format!("known-bits/{}@{variant}", operation.name),
            operation.clone(),
            Arc::new(native),
            None,
        )
    }

    /// A variant on known bits from the two instances of one generic function, located at the caller.
    #[track_caller]
    pub fn variant(
        operation: &Operation,
        variant: &str,
        native: impl Fn(&[Known], u32) -> Known + Send + Sync + 'static,
        symbolic: impl Fn(&[KnownBits<Term>], u32) -> KnownBits<Term> + Send + Sync + 'static,
    ) -> Self {
        Self {
            location: Some(Location::caller()),
            symbolic: Some(packed(Arc::new(symbolic))),
            ..Self::black_box(operation, variant, native)
        }
    }

    pub(crate) fn on_known_bits(
        name: String,
        operation: Operation,
        native: Transfer<Known>,
        symbolic: Option<Transfer<KnownBits<Term>>>,
    ) -> Self {
        let result = domain::<KnownBitsDomain>();
        let operands = vec![result; operation.signature.operands.len()];
        let (known_bits, native, symbolic) = (Some(native.clone()), packed(native), symbolic.map(packed));
        Self {
            name,
            operation,
            location: None,
            operands,
            result,
            is_known_wrong: false,
            native,
            symbolic,
            known_bits,
            compiled: None,
        }
    }

    /// `native` on known bits, if those are all that this rule takes and gives.
    pub(crate) fn unpacked(&self, native: &Transfer<Packed<Bits>>) -> Option<Transfer<Known>> {
        let native = native.clone();
        let on_known_bits = move |operands: &[Known], parameter| {
            Known::unpack(&native(&operands.iter().map(|operand| operand.pack()).collect::<Vec<_>>(), parameter))
        };
        let applies = self.operands.iter().chain([&self.result]).all(|domain| domain.is_known_bits());
        applies.then(|| Arc::new(on_known_bits) as _)
    }

    /// The first part of its name.
    pub fn domain_name(&self) -> &str {
        self.name.split_once('/').map_or(&self.name, |(domain, _)| domain)
    }

    /// Whether the two take and give values of the same domains.
    pub fn has_domains_of(&self, other: &Self) -> bool {
        let names = |rule: &Self| rule.operands.iter().chain([&rule.result]).map(|it| it.name()).collect::<Few<_>>();
        names(self) == names(other)
    }

    /// Whether the two are rules for one operation on the same domains, so either can stand for the other.
    pub fn is_alternative_to(&self, other: &Self) -> bool {
        let [ours, theirs] =
            [self, other].map(|it| (it.operation.name, it.domain_name(), it.operation.signature.general()));
        ours == theirs && self.has_domains_of(other)
    }

    /// `operands` as the quicker methods take them, if the rule is on known bits.
    pub fn known_operands(&self, operands: &[Value]) -> Option<Vec<Known>> {
        self.is_on_known_bits().then(|| operands.iter().filter_map(Value::as_known).collect())
    }

    /// Whether the rule has no symbolic form.
    pub fn is_black_box(&self) -> bool {
        self.symbolic.is_none()
    }

    /// Whether its operands and its result are all known bits.
    pub fn is_on_known_bits(&self) -> bool {
        self.known_bits.is_some()
    }

    /// The rule's result, for exactly the operands of its signature.
    pub fn apply_values(&self, operands: &[Value], shape: Shape) -> Value {
        let operands: Few<_> = operands.iter().map(|operand| operand.packed.clone()).collect();
        Value { domain: self.result, packed: (self.native)(&operands, self.parameter(shape)) }
    }

    /// The same, as terms, unless the rule is a black box.
    pub fn apply_terms(&self, operands: &[Packed<Term>], shape: Shape) -> Option<Packed<Term>> {
        Some(self.symbolic.as_ref()?(operands, self.parameter(shape)))
    }

    /// A quicker [`apply_values`](Self::apply_values).
    ///
    /// # Panics
    /// Unless the rule [is on known bits](Self::is_on_known_bits).
    #[inline]
    pub fn apply(&self, operands: &[Known], shape: Shape) -> Known {
        self.known_bits.as_ref().expect("the rule is not on known bits")(operands, self.parameter(shape))
    }

    /// [`apply_terms`](Self::apply_terms) for a rule on known bits.
    pub fn apply_symbolic(&self, operands: &[KnownBits<Term>], shape: Shape) -> Option<KnownBits<Term>> {
        let operands: Vec<_> = operands.iter().map(|operand| operand.pack()).collect();
        self.apply_terms(&operands, shape).as_ref().map(KnownBits::unpack)
    }

    #[inline]
    fn parameter(&self, shape: Shape) -> u32 {
        self.operation.signature.parameter.at(shape)
    }

    /// Operands and inputs made of `word(width)`: each operand's words, and then the inputs.
    pub fn fill<W: Word>(&self, shape: Shape, mut word: impl FnMut(u32) -> W) -> (Vec<Packed<W>>, Vec<W>) {
        let signature = self.operation.signature;
        let sorts = self.operands.iter().zip(signature.operands);
        let operands = sorts.map(|(domain, size)| domain.fill(size.at(shape), &mut word)).collect();
        (operands, signature.inputs().map(|size| word(size.at(shape))).collect())
    }

    /// The result for operands as users give them: one or more if the operation folds, and an
    /// empty one, which leaves no result unless the operation can skip it.
    pub fn eval_values(&self, operands: &[Value], shape: Shape) -> Value {
        let empty = |width| self.result.empty(width);
        self.eval_with(operands, shape, Self::apply_values, Value::is_empty, empty)
    }

    /// A quicker [`eval_values`](Self::eval_values) for a rule on known bits.
    pub fn eval(&self, operands: &[Known], shape: Shape) -> Known {
        self.eval_with(operands, shape, Self::apply, |operand| operand.is_empty(), |width| Some(Known::empty(width)))
    }

    #[inline]
    fn eval_with<T: Clone>(
        &self,
        operands: &[T],
        shape: Shape,
        apply: impl Fn(&Self, &[T], Shape) -> T,
        is_empty: impl Fn(&T) -> bool,
        empty: impl Fn(u32) -> Option<T>,
    ) -> T {
        let signature = self.operation.signature;
        let no_result = || empty(signature.result.at(shape));
        if signature.folds {
            let step = |so_far, next| apply(self, &[so_far, next], shape);
            // A lone operand takes a step with itself, as a flag may change even its value.
            let again = operands.first().filter(|_| operands.len() == 1);
            operands.iter().chain(again).cloned().reduce(step).or_else(no_result).expect("there is an operand")
        } else {
            let has_none = signature.selector.is_none() && operands.iter().any(is_empty);
            has_none.then(no_result).flatten().unwrap_or_else(|| apply(self, operands, shape))
        }
    }

    /// Whether its signature [takes](soundbits_transfer::Signature::takes) these operands.
    pub fn takes_values(&self, operands: &[Value]) -> bool {
        let signature = self.operation.signature;
        signature.plain_amount.is_none() || self.known_operands(operands).is_some_and(|known| signature.takes(&known))
    }

    /// Whether the concrete `inputs` are members of `operands` that have a defined result.
    pub fn is_in_scope(&self, operands: &[Value], inputs: &[Bits], shape: Shape) -> bool {
        let is_member =
            |index| !self.operation.signature.reads(index, inputs) || operands[index].contains(inputs[index]);
        self.takes_values(operands) && (0..operands.len()).all(is_member) && self.operation.apply(inputs, shape).defined
    }

    /// Whether they are, and the rule's result is wrong for them.
    /// A compiled rule's defect counts whatever the inputs are.
    pub fn is_refuted_by(&self, operands: &[Value], inputs: &[Bits], shape: Shape) -> bool {
        let run = Run { inputs, value: self.operation.apply(inputs, shape).value };
        if self.is_compiled()
            && let Some(result) = self.known_operands(operands).and_then(|it| self.by_term(&it))
        {
            return self.is_in_scope(operands, inputs, shape) && !result.contains(run.value);
        }
        match self.halt(operands) {
            Some(Halt::Unfinished(_)) => false,
            Some(Halt::Defect(defect)) if defect.kind != DefectKind::IllFormed => true,
            _ => self.is_in_scope(operands, inputs, shape) && !self.apply_values(operands, shape).admits(run),
        }
    }
}

fn packed<W: Word>(rule: Transfer<KnownBits<W>>) -> Transfer<Packed<W>> {
    Arc::new(move |operands, parameter| {
        rule(&operands.iter().map(KnownBits::unpack).collect::<Few<_>>(), parameter).pack()
    })
}
