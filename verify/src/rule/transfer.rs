//! A rule: a name, an operation, domains and one body.

use std::fmt;
use std::hint::black_box;
use std::sync::Arc;

use arrayvec::ArrayVec;
use soundbits_corpus::PerInput;
use soundbits_domain::{Bits, Bits128, MAX_WORDS, Native, Packed, Run, Word};
use soundbits_instances::call::{Instance, NativeCall};
use soundbits_kernel::limit;
use soundbits_kernel::term::{self, Prop, Term};
use soundbits_transfer::{Name, Shape, Signature};

use super::body::{Body, is_narrow};
use super::held::Held;
use super::location::Location;
use super::operation::Operation;
use super::program::{Compiled, DefectKind, FIRST_CHOICE, Halt, Replayed, Terms};
use super::trial::Trial;
use super::value::{AnyDomain, Value, Words};

/// The most operands of any signature.
const MOST_OPERANDS: usize = 7;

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
    /// Whether it is said to give a best result. That is believed only once it is proved.
    pub claims_optimal: bool,
    /// The one shape that it has, unless it has all of its operation's.
    pub only_shape: Option<Shape>,
    /// What it demands of its operands, if anything.
    pub precondition: Option<Arc<dyn Precondition>>,
    /// The rule whose result this one gives a part of, for the same operands. A proof of that is one of this.
    pub(crate) whole: Option<Arc<Self>>,
    /// The rules that it is the meet of, if it is one. It is a hint.
    pub(crate) met: Vec<Self>,
    pub(super) body: Body,
}

/// What a rule demands of operands that are not empty. It prints as a clause, such as "the amount is a constant",
/// and two that print alike count as the same.
pub trait Precondition: Send + Sync + fmt::Display {
    /// Whether these meet it.
    fn holds(&self, operands: &[Packed<Bits128>]) -> bool;
    /// The same, as a term.
    fn as_term(&self, operands: &[Packed<Term>]) -> Prop;
    /// An operand that must have one member, and the greatest that may be. Samplers would never draw that by chance.
    fn constant(&self) -> Option<(usize, u64)>;
}

impl Rule {
    /// The parts of its name.
    pub fn parsed_name(&self) -> Name<'_> {
        Name::parse(&self.name)
    }

    /// The domain of each operand, and then the result's.
    pub fn domains(&self) -> impl Iterator<Item = AnyDomain> + Clone {
        self.operands.iter().copied().chain([self.result])
    }

    /// Whether all of those are the domain of this name.
    pub fn is_within(&self, domain: &str) -> bool {
        self.domains().all(|it| it.name() == domain)
    }

    /// Whether the two take and give values of the same domains.
    pub fn has_domains_of(&self, other: &Self) -> bool {
        self.domains().map(|it| it.name()).eq(other.domains().map(|it| it.name()))
    }

    /// Whether the two are rules for one operation on the same domains, so either can stand for the other.
    pub fn is_alternative_to(&self, other: &Self) -> bool {
        let [ours, theirs] = [self, other].map(|it| (it.operation.name, it.operation.opcode, it.operation.signature));
        // A program's name may start with its own word for a domain.
        let is_of_domain = self.parsed_name().domain == other.parsed_name().domain;
        ours == theirs
            && self.has_domains_of(other)
            && (is_of_domain || self.is_interpreted() || other.is_interpreted())
    }

    /// Whether the two make one claim: of values that are laid out alike, for one operation, on the same operands.
    pub fn is_for_the_same_as(&self, other: &Self) -> bool {
        let [ours, theirs] =
            [self, other].map(|it| (Vec::from_iter(it.domains().map(|it| it.type_name())), it.restriction()));
        ours == theirs && self.is_alternative_to(other) && self.operation.is_written_like(&other.operation)
    }

    /// The same rule under a longer name.
    pub fn with_suffix(self, suffix: &str) -> Self {
        let whole = self.whole.map(|whole| Arc::new(Self::clone(&whole).with_suffix(suffix)));
        Self { name: self.name + suffix, whole, ..self }
    }

    /// The rule that `result` is one of: this one, or the whole that it gives a part of.
    pub fn giving(&self, result: &Value) -> &Self {
        self.whole.as_deref().filter(|whole| whole.result.name() == result.domain.name()).unwrap_or(self)
    }

    /// What it takes less of than its operation does, in a form that can be compared.
    pub fn restriction(&self) -> (Option<Shape>, Option<String>) {
        (self.only_shape, self.precondition.as_ref().map(ToString::to_string))
    }

    /// The same rule, for just the shapes and the operands that `other` takes.
    pub fn restricted_like(self, other: &Self) -> Self {
        Self { only_shape: other.only_shape, precondition: other.precondition.clone(), ..self }
    }

    /// Whether it exists at `shape`.
    pub fn allows(&self, shape: Shape) -> bool {
        shape.widest() <= self.widest()
            && self.operation.signature.allows(shape)
            && self.only_shape.is_none_or(|only| only == shape)
    }

    /// Its shapes whose [widest](Shape::widest) width is `widest`.
    pub fn shapes(&self, widest: u32) -> impl Iterator<Item = Shape> + use<> {
        let (only, has_code) = (self.only_shape, widest <= self.widest());
        self.operation.signature.shapes(widest).filter(move |&shape| has_code && only.is_none_or(|only| only == shape))
    }

    /// Whether it has no symbolic form.
    pub fn is_black_box(&self) -> bool {
        matches!(self.body, Body::BlackBox(_))
    }

    /// Whether an interpreter runs it, which can find it to have a [defect](Self::halt).
    pub fn is_interpreted(&self) -> bool {
        matches!(self.body, Body::Program(_))
    }

    /// The result for exactly the operands of its signature. Known bits can be of their own type.
    ///
    /// # Panics
    /// If the operands break its precondition, or it does not exist at so wide a shape.
    #[inline]
    pub fn apply<T: Held>(&self, operands: &[T], shape: Shape) -> T {
        let width = self.operation.signature.result.at(shape);
        match &self.body {
            Body::Generic(code, _) | Body::BlackBox(code) if is_narrow(shape) => {
                T::from_words(self.result, width, &self.call(&code.narrow, operands, shape))
            }
            Body::Generic(code, _) | Body::BlackBox(code) => {
                let wide = code.wide.as_ref().expect("the rule has no code above 64 bits");
                T::from_words(self.result, width, &self.call(wide, operands, shape))
            }
            Body::Program(program) => {
                let operands = Vec::from_iter(operands.iter().map(T::to_value));
                let quick = self.program_operands(&operands).and_then(|operands| program.quickly(&operands));
                let result = quick.unwrap_or_else(|| self.apply_without_terms(&operands, shape));
                T::from_words(self.result, width, &result.packed.words)
            }
        }
    }

    #[inline]
    fn call<N: Native>(&self, code: &Instance<N>, operands: &[impl Held], shape: Shape) -> Words<N> {
        let mut words = ArrayVec::<N, { MOST_OPERANDS * MAX_WORDS }>::new();
        operands.iter().for_each(|operand| operand.each_word(|word| words.push(word)));
        code(&mut NativeCall::new(&words, &self.operation.signature, shape))
    }

    /// What calls its native code on each of `cases`, whose words are laid out beforehand. A program has that only
    /// once it is proved.
    pub(crate) fn caller(&self, shape: Shape, cases: &[Trial]) -> Option<Box<dyn Fn()>> {
        fn of<N: Native>(code: Instance<N>, signature: Signature, shape: Shape, cases: &[Trial]) -> Box<dyn Fn()> {
            let words = |case: &Trial| Vec::from_iter(case.operands.iter().flat_map(|it| it.packed.convert().words));
            let cases = Vec::from_iter(cases.iter().map(words));
            Box::new(move || {
                for words in &cases {
                    black_box(&code(&mut NativeCall::new(words, &signature, shape)));
                }
            })
        }
        let code = match &self.body {
            Body::Generic(code, _) | Body::BlackBox(code) => code.clone(),
            Body::Program(program) => {
                return program.caller(&Vec::from_iter(
                    cases.iter().filter_map(|it| Some(self.program_operands(&it.operands)?.to_vec())),
                ));
            }
        };
        let signature = self.operation.signature;
        Some(if is_narrow(shape) {
            of(code.narrow, signature, shape, cases)
        } else {
            of(code.wide?, signature, shape, cases)
        })
    }

    /// The most bits of a word that its native code has room for at `shape`.
    pub(crate) fn word_room(&self, shape: Shape) -> u32 {
        if is_narrow(shape) && !self.is_interpreted() { Bits::WIDEST } else { Bits128::WIDEST }
    }

    /// The greatest width at which it may exist.
    fn widest(&self) -> u32 {
        match &self.body {
            Body::Generic(code, _) | Body::BlackBox(code) if code.wide.is_none() => Bits::WIDEST,
            _ => Bits128::WIDEST,
        }
    }

    /// The same, by the native code or the interpreter alone, so that terms can be checked against it.
    pub(crate) fn apply_without_terms(&self, operands: &[Value], shape: Shape) -> Value {
        let Body::Program(program) = &self.body else { return self.apply(operands, shape) };
        match self.program_operands(operands).map(|operands| program.run(&operands)) {
            Some(Ok(result)) => result,
            None | Some(Err(Halt::Defect(_))) => program.empty(),
            Some(Err(Halt::Unfinished(reason))) => limit::raise(reason),
        }
    }

    /// What a program is given, unless an empty operand leaves no result. An empty arm of a `select` or a `phi` is
    /// never read, so the other arm stands in for it.
    fn program_operands(&self, operands: &[Value]) -> Option<PerInput<Packed<Bits128>>> {
        let mut operands = PerInput::from_iter(operands);
        if let (Some(_), [.., first, second]) = (self.operation.signature.selector, &mut operands[..]) {
            *first = if first.is_empty() { second } else { first };
            *second = if second.is_empty() { first } else { second };
        }
        let packed = PerInput::from_iter(operands.iter().map(|operand| operand.packed.clone()));
        let has_members = !operands.iter().any(|operand| operand.is_empty());
        assert!(
            !has_members || self.precondition.as_ref().is_none_or(|it| it.holds(&packed)),
            "its precondition is broken"
        );
        has_members.then_some(packed)
    }

    /// Why the rule gives no result for `operands`, if it is a program that does not.
    pub fn halt(&self, operands: &[Value]) -> Option<Halt> {
        let Body::Program(program) = &self.body else { return None };
        let operands = self.takes(operands).then(|| self.program_operands(operands))??;
        program.quickly(&operands).map_or_else(|| program.run(&operands).err(), |_| None)
    }

    /// The lines of its source that it passes for `operands`, in words, if it is a program that can tell.
    pub fn path(&self, operands: &[Value]) -> Option<String> {
        let Body::Program(program) = &self.body else { return None };
        program.path(&self.takes(operands).then(|| self.program_operands(operands))??)
    }

    /// The line that gave its result for `operands`, which does not admit `actual`, if it is a program that can tell.
    pub(crate) fn blame(&self, operands: &[Value], actual: Bits128) -> Option<Location> {
        let Body::Program(program) = &self.body else { return None };
        program.blame(&self.program_operands(operands)?, actual)
    }

    /// What its machine code gives for each case, if it is a program that has that.
    pub(crate) fn replay<'a>(&self, cases: impl Iterator<Item = &'a [Value]>) -> Option<Replayed<Value>> {
        let Body::Program(program) = &self.body else { return None };
        program.replay(&cases.map(|case| Some(self.program_operands(case)?.to_vec())).collect::<Option<Vec<_>>>()?)
    }

    /// The same rule, which has been proved. A program then runs as machine code, if it has that.
    pub(crate) fn known_safe(&self) -> Self {
        let Body::Program(program) = &self.body else { return self.clone() };
        Self { body: Body::Program(Arc::new(program.known_safe())), ..self.clone() }
    }

    /// Whether it is a program that may take arbitrary values.
    pub fn has_choices(&self, shape: Shape) -> bool {
        self.has_run(shape, |run| !run.choices.is_empty())
    }

    /// Whether it is a program whose terms stop at a guessed bound of some loop.
    pub fn has_bounds(&self, shape: Shape) -> bool {
        self.has_run(shape, |run| !run.bounds.is_empty())
    }

    fn has_run(&self, shape: Shape, is_so: fn(Terms) -> bool) -> bool {
        self.is_interpreted()
            && term::scope(|| self.terms(&self.variables(shape).0, shape, FIRST_CHOICE).is_some_and(is_so))
    }

    /// The same rule, whose native runs take these for their arbitrary values, if they have any.
    pub fn with_choices(&self, choices: Vec<u128>) -> Self {
        let Body::Program(program) = &self.body else { return self.clone() };
        Self { body: Body::Program(Arc::new(Compiled::with_choices(program, choices))), ..self.clone() }
    }

    /// The run on all operands at once, unless the rule is a black box. Its arbitrary values are the variables from
    /// `first_choice` on.
    pub fn terms(&self, operands: &[Packed<Term>], shape: Shape, first_choice: usize) -> Option<Terms> {
        match &self.body {
            Body::Generic(_, symbolic) => {
                Some(Terms::of(symbolic(operands, self.operation.signature.parameter.at(shape))))
            }
            Body::Program(program) => Some(program.terms(operands, first_choice)),
            Body::BlackBox(_) => None,
        }
    }

    /// Whether it may be given these operands.
    pub fn takes(&self, operands: &[Value]) -> bool {
        self.precondition.as_ref().is_none_or(|precondition| {
            let packed = PerInput::from_iter(operands.iter().map(|operand| operand.packed.clone()));
            operands.iter().any(Value::is_empty) || precondition.holds(&packed)
        })
    }

    /// What may be assumed of the operands that its body is given, if anything. A program is given none that is
    /// ill-formed, and the `inputs` serve to show that.
    pub(crate) fn assumption(&self, operands: &[Packed<Term>], inputs: &[Term]) -> Option<Prop> {
        let domains = self.operands.iter().zip(operands).zip(inputs).filter(|_| self.is_interpreted());
        let are_taken = domains.filter_map(|((domain, operand), &input)| domain.is_taken_symbolic(operand, input));
        self.precondition.iter().map(|it| it.as_term(operands)).chain(are_taken).reduce(|all, next| all & next)
    }

    /// Operands and inputs made of `word(width)`: each operand's words, and then the inputs.
    pub fn fill<W: Word>(&self, shape: Shape, mut word: impl FnMut(u32) -> W) -> (Vec<Packed<W>>, Vec<W>) {
        let signature = self.operation.signature;
        let sorts = self.operands.iter().zip(signature.operands);
        let operands = sorts.map(|(domain, size)| domain.fill(size.at(shape), &mut word)).collect();
        (operands, signature.inputs().map(|size| word(size.at(shape))).collect())
    }

    /// The most general operands and inputs.
    pub fn variables(&self, shape: Shape) -> (Vec<Packed<Term>>, Vec<Term>) {
        let mut numbers = 0..;
        self.fill(shape, |width| Term::variable(numbers.next().unwrap(), width))
    }

    /// The result for operands as users give them: one or more if the operation folds, and an
    /// empty one, which leaves no result unless the operation can skip it.
    #[inline]
    pub fn eval<T: Held>(&self, operands: &[T], shape: Shape) -> T {
        let signature = &self.operation.signature;
        let no_result = || T::empty(self.result, signature.result.at(shape));
        if signature.folds {
            let step = |so_far, next| self.apply(&[so_far, next], shape);
            // A lone operand takes a step with itself, as a flag may change even its value.
            let again = operands.first().filter(|_| operands.len() == 1);
            operands.iter().chain(again).cloned().reduce(step).or_else(no_result).expect("there is an operand")
        } else {
            let has_none = signature.selector.is_none() && operands.iter().any(T::has_no_member);
            has_none.then(no_result).flatten().unwrap_or_else(|| self.apply(operands, shape))
        }
    }

    /// Whether the concrete `inputs` are members of `operands` that have a defined result.
    pub fn is_in_scope(&self, operands: &[Value], inputs: &[Bits128], shape: Shape) -> bool {
        let is_member =
            |index| !self.operation.signature.reads(index, inputs) || operands[index].contains(inputs[index]);
        self.is_given(operands, inputs)
            && (0..operands.len()).all(is_member)
            && self.operation.apply(inputs, shape).defined
    }

    /// Whether it [takes](Self::takes) the operands, and the `inputs` show them to be well-formed.
    pub(crate) fn is_given(&self, operands: &[Value], inputs: &[Bits128]) -> bool {
        self.takes(operands) && operands.iter().zip(inputs).all(|(it, &input)| it.domain.is_taken(&it.packed, input))
    }

    /// Whether they are, and the rule's result is wrong for them. A defect counts whatever the inputs are.
    pub fn is_refuted_by(&self, operands: &[Value], inputs: &[Bits128], shape: Shape) -> bool {
        let run = Run { inputs, value: self.operation.apply(inputs, shape).value };
        if !self.is_given(operands, inputs) {
            return false;
        }
        match self.halt(operands) {
            Some(Halt::Unfinished(_)) => false,
            Some(Halt::Defect(defect)) if defect.kind != DefectKind::IllFormed => true,
            _ => self.is_in_scope(operands, inputs, shape) && !self.apply(operands, shape).admits(run),
        }
    }
}
