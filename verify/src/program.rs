//! Rules that were compiled from another language, and can go wrong in more ways than by a wrong result.

use std::fmt;
use std::sync::{Arc, OnceLock};

use soundbits_corpus::Few;
use soundbits_domain::{Bits, Boolean, KnownBits, Operand, Packed, Word};
use soundbits_transfer::Shape;

use crate::kernel::Obligation;
use crate::term::{self, Formula, Prop, Term};
use crate::{Known, Location, Operation, Rule, Value};

/// The number of the variable for a program's first arbitrary value. An obligation's own have lower ones.
pub const FIRST_CHOICE: usize = 32;

/// A function on known bits, none of which is empty.
pub trait Program: Send + Sync {
    /// Runs it. Each arbitrary value that it needs is the next of `choices`, or zero after the last.
    ///
    /// # Errors
    /// If it gives no well-formed result.
    fn run(&self, operands: &[Known], choices: &[u64]) -> Result<Known, Halt>;

    /// The same for all operands at once. Its arbitrary values are the variables from `first_choice` on.
    fn terms(&self, operands: &[KnownBits<Term>], first_choice: usize) -> Terms;
}

/// Why a run gave no result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Halt {
    /// The program is wrong.
    Defect(Defect),
    /// It passed a limit, which shows nothing.
    Unfinished(String),
}

/// What went wrong in a run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Defect {
    /// Its class.
    pub kind: DefectKind,
    /// What happened, and where.
    pub description: String,
    /// The line to blame, if there is debug information.
    pub location: Option<Location>,
}

impl fmt::Display for Defect {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: {}", self.kind, self.description)
    }
}

/// The ways in which a run can go wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DefectKind {
    /// A division by zero, a stray access, `unreachable`, a false assumption.
    UndefinedBehaviour,
    /// Poison reached something that needs a value.
    Poison,
    /// Uninitialised memory or `undef` did.
    Uninitialised,
    /// A panic, an abort or a trap.
    Panic,
    /// It can be seen never to return.
    EndlessLoop,
    /// Its result stands for no value. That alone is allowed where the operation has no defined result.
    IllFormed,
}

impl fmt::Display for DefectKind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::UndefinedBehaviour => "undefined behaviour",
            Self::Poison => "poison",
            Self::Uninitialised => "uninitialised",
            Self::Panic => "panic",
            Self::EndlessLoop => "endless loop",
            Self::IllFormed => "ill-formed result",
        })
    }
}

/// What a symbolic run gives.
#[derive(Clone)]
pub struct Terms {
    /// The result, which is empty if it is ill-formed. It means nothing unless the program [is safe](Self::is_safe).
    pub result: KnownBits<Term>,
    /// Within the bounds, there is no defect if all of these hold.
    pub conditions: Vec<Prop>,
    /// For each loop that was cut off: that it ends within its bound, and that claim in words.
    pub bounds: Vec<(Prop, String)>,
    /// For each arbitrary value, from [`FIRST_CHOICE`] on, whether a run asks for it.
    pub choices: Vec<Prop>,
    /// Hints: for each unrolled loop, the words at each entry to its head, and last those that leave it.
    pub loops: Vec<Vec<Vec<Term>>>,
}

impl Terms {
    /// Whether every loop ends within its bound.
    pub fn ends(&self) -> Prop {
        Prop::all(self.bounds.iter().map(|bound| bound.0))
    }

    /// Whether it returns, with no defect but perhaps an ill-formed result.
    pub fn is_safe(&self) -> Prop {
        Prop::all([self.ends()].into_iter().chain(self.conditions.iter().copied()))
    }
}

/// A program, with the arbitrary values of its native runs.
#[derive(Clone)]
pub(crate) struct Compiled {
    program: Arc<dyn Program>,
    choices: Vec<u64>,
    /// See [`Rule::formula`].
    formula: Arc<OnceLock<(Formula, usize)>>,
}

impl Rule {
    /// The variant that `program` computes. The signature of `operation` allows one shape only.
    pub fn compiled(operation: &Operation, variant: &str, program: Arc<dyn Program>) -> Self {
        Self::black_box(operation, variant, |_, _| unreachable!("it is replaced")).running(program, Vec::new())
    }

    /// The same compiled rule, whose native runs take these arbitrary values.
    pub fn with_choices(&self, choices: Vec<u64>) -> Self {
        let program = self.compiled.as_ref().expect("only a compiled rule has choices").program.clone();
        self.clone().running(program, choices)
    }

    fn running(mut self, program: Arc<dyn Program>, choices: Vec<u64>) -> Self {
        let shape = self.operation.signature.only.expect("a compiled rule has one shape");
        self.compiled = Some(Compiled { program: program.clone(), choices, formula: Arc::default() });
        let rule = Arc::new(self.clone());
        let interpreted = rule.clone();
        self.native = Arc::new(move |operands, _| interpreted.interpret(&unpacked(operands), shape).pack());
        self.symbolic =
            Some(Arc::new(move |operands, _| program.terms(&unpacked(operands), FIRST_CHOICE).result.pack()));
        let quickly =
            move |operands: &[_], _| rule.by_term(operands).unwrap_or_else(|| rule.interpret(operands, shape));
        self.known_bits = Some(Arc::new(quickly));
        self
    }

    /// A compiled rule's result from its term, which is far quicker than the interpreter. That is left to explain an
    /// empty one.
    pub(crate) fn by_term(&self, operands: &[Known]) -> Option<Known> {
        let compiled = self.compiled.as_ref().filter(|compiled| compiled.choices.is_empty() && self.takes(operands))?;
        let shape = self.operation.signature.only?;
        Some(evaluate(compiled.formula.get_or_init(|| self.formula(shape)), operands))
            .filter(|result| !result.is_empty())
    }

    /// What a compiled rule gives for the first variables, a defect's empty result included, if one term can say that.
    pub(crate) fn total_term(&self, shape: Shape) -> Option<KnownBits<Term>> {
        let terms = self.terms(shape).filter(|terms| terms.bounds.is_empty() && terms.choices.is_empty())?;
        Some(terms.result.only_if(terms.is_safe() & !terms.result.is_empty()))
    }

    /// Both masks of the result in one word, which is all ones unless the program is safe, and the count of variables.
    fn formula(&self, shape: Shape) -> (Formula, usize) {
        term::scope(|| {
            let terms = self.terms(shape).expect("the rule is compiled");
            let masks = terms.result.zeros().concat(terms.result.ones());
            (Formula::of(terms.is_safe().select(masks, masks.all_ones())), FIRST_CHOICE + terms.choices.len())
        })
    }

    /// A result that is empty for a defect, and says nothing of operands that the rule does not take.
    fn interpret(&self, operands: &[Known], shape: Shape) -> Known {
        let width = self.operation.signature.result.at(shape);
        match self.run_program(operands) {
            None if operands.iter().all(|operand| !operand.is_empty()) => Known::any(width),
            Some(Ok(result)) => result,
            None | Some(Err(Halt::Defect(_))) => Known::empty(width),
            Some(Err(Halt::Unfinished(reason))) => crate::fault::raise(reason),
        }
    }

    /// Whether it was compiled from another language.
    pub fn is_compiled(&self) -> bool {
        self.compiled.is_some()
    }

    /// Runs the rule's program, if it has one and takes the operands. An empty arm of a `select` or a `phi` is never
    /// read, so the other arm stands in for it.
    fn run_program(&self, operands: &[Known]) -> Option<Result<Known, Halt>> {
        let (Compiled { program, choices, .. }, mut operands) =
            (self.compiled.as_ref()?, Few::from_iter(operands.iter().copied()));
        if let (Some(_), [.., first, second]) = (self.operation.signature.selector, &mut operands[..]) {
            *first = first.is_empty().select(*second, *first);
            *second = second.is_empty().select(*first, *second);
        }
        self.takes(&operands).then(|| program.run(&operands, choices))
    }

    /// Why the rule's program gives no result for `operands`, if it has one that does not.
    pub fn halt(&self, operands: &[Value]) -> Option<Halt> {
        self.compiled.as_ref()?;
        self.run_program(&self.known_operands(operands)?)?.err()
    }

    /// Whether a compiled rule may be given these operands.
    pub(crate) fn takes<W: Word>(&self, operands: &[KnownBits<W>]) -> W::Bool {
        operands.iter().fold(self.operation.signature.takes(operands), |all, operand| all & !operand.is_empty())
    }

    /// The symbolic run on the variables of the rule's obligation, if the rule is compiled.
    pub(crate) fn terms(&self, shape: Shape) -> Option<Terms> {
        self.terms_from(shape, FIRST_CHOICE)
    }

    /// The same, with other variables for its arbitrary values.
    pub(crate) fn terms_from(&self, shape: Shape, first_choice: usize) -> Option<Terms> {
        Some(self.compiled.as_ref()?.program.terms(&unpacked(&Obligation::variables(self, shape).0), first_choice))
    }
}

pub(crate) fn unpacked<W: Word>(operands: &[Packed<W>]) -> Few<KnownBits<W>> {
    operands.iter().map(KnownBits::unpack).collect()
}

fn evaluate((formula, variables): &(Formula, usize), operands: &[Known]) -> Known {
    let mut values = vec![0; *variables];
    let words = operands.iter().flat_map(|operand| [operand.zeros(), operand.ones()]);
    values.iter_mut().zip(words).for_each(|(value, word)| *value = word.unsigned().into());
    let (masks, width) = (formula.eval(&values), formula.nodes()[formula.nodes().len() - 1].width / 2);
    Known::from_masks(Bits::new(width, (masks >> width) as u64), Bits::new(width, masks as u64))
}
