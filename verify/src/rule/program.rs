//! Rules that were compiled from another language, and can go wrong in more ways than by a wrong result.

use std::fmt;
use std::sync::{Arc, OnceLock};

use soundbits_domain::{Bits128, MAX_WORDS, Packed, Word};
use soundbits_kernel::term::{self, Formula, Prop, Term};

use super::location::Location;
use super::transfer::Rule;
use super::value::Value;

/// The number of the variable for a program's first arbitrary value. Operands' words and inputs have lower ones.
pub const FIRST_CHOICE: usize = 8 * MAX_WORDS;

/// A function on the words of some domains' elements, none of which is empty. It has one result or several.
pub trait Program: Send + Sync {
    /// Runs it. Each arbitrary value that it needs is the next of `choices`, or zero after the last.
    ///
    /// # Errors
    /// If it gives no well-formed results.
    fn run(&self, operands: &[Packed<Bits128>], choices: &[u128]) -> Result<Vec<Packed<Bits128>>, Halt>;

    /// The lines of its source that a run on `operands` passes, in words, if it has branches and they are known.
    fn path(&self, _operands: &[Packed<Bits128>]) -> Option<String> {
        None
    }

    /// [`run`](Self::run) for all operands at once. Its arbitrary values are the variables from `first_choice` on.
    fn terms(&self, operands: &[Packed<Term>], first_choice: usize) -> Terms<Vec<Packed<Term>>>;

    /// The line that gave a result which does not admit `actual`, if that can be told.
    fn blame(&self, _operands: &[Packed<Bits128>], _result: usize, _actual: Bits128) -> Option<Location> {
        None
    }

    /// The results of its machine code, if it has that. These operands must be known to be safe.
    fn run_machine_code(&self, _operands: &[Packed<Bits128>]) -> Option<Vec<Packed<Bits128>>> {
        None
    }

    /// Likewise for any operands, in a process of its own.
    fn replay(&self, _cases: &[Vec<Packed<Bits128>>]) -> Option<Replayed<Vec<Packed<Bits128>>>> {
        None
    }

    /// What calls its optimised machine code on each of `cases`, which must be known to be safe.
    fn caller(&self, _cases: &[Vec<Packed<Bits128>>]) -> Option<Box<dyn Fn()>> {
        None
    }
}

/// What machine code gave for each case, or else what it did, as in "traps".
pub type Replayed<T> = Result<Vec<T>, String>;

/// A call of a function that is a rule itself. It is a hint: the terms are those of the function's code all the same.
#[derive(Clone)]
pub struct Callee {
    /// The rule, which has one shape.
    pub rule: Arc<Rule>,
    /// The words that it is given, end to end.
    pub operands: Vec<Term>,
    /// The words that it gives.
    pub results: Vec<Term>,
    /// Whether the call is made.
    pub is_reached: Prop,
    /// Those of the caller's that arise in it.
    pub conditions: Vec<Prop>,
    /// The variable that stands for its rule's first arbitrary value.
    pub first_choice: usize,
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
    /// Its result is not what every later rule takes its operands to be.
    Invariant,
}

impl fmt::Display for DefectKind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::UndefinedBehaviour => "undefined behaviour",
            Self::Poison => "poison",
            Self::Uninitialised => "uninitialised",
            Self::Panic => "panic",
            Self::EndlessLoop => "endless loop",
            Self::IllFormed | Self::Invariant => "ill-formed result",
        })
    }
}

/// What a symbolic run gives.
#[derive(Clone)]
pub struct Terms<R = Packed<Term>> {
    /// The result, which is empty if it is ill-formed. It means nothing unless the program [is safe](Self::is_safe).
    pub result: R,
    /// Within the bounds, there is no defect if all of these hold.
    pub conditions: Vec<Prop>,
    /// For each loop that was cut off: that it ends within its bound, and that claim in words.
    pub bounds: Vec<(Prop, String)>,
    /// For each arbitrary value, whether a run asks for it.
    pub choices: Vec<Prop>,
    /// In their order, without those that they make themselves.
    pub callees: Vec<Callee>,
}

impl<R> Terms<R> {
    /// Of code that cannot go wrong.
    pub fn of(result: R) -> Self {
        Self { result, conditions: Vec::new(), bounds: Vec::new(), choices: Vec::new(), callees: Vec::new() }
    }

    /// Whether there is anything to [being safe](Self::is_safe).
    pub fn can_fail(&self) -> bool {
        !self.conditions.is_empty() || !self.bounds.is_empty()
    }

    /// Whether every loop ends within its bound.
    pub fn ends(&self) -> Prop {
        Prop::all(self.bounds.iter().map(|bound| bound.0))
    }

    /// Whether it returns, with no defect but perhaps an ill-formed result.
    pub fn is_safe(&self) -> Prop {
        Prop::all([self.ends()].into_iter().chain(self.conditions.iter().copied()))
    }
}

/// One result of a program, with the arbitrary values of its native runs.
pub(super) struct Compiled {
    program: Arc<dyn Program>,
    result: usize,
    empty: Value,
    choices: Vec<u128>,
    /// Whether it is known to have no defect, so that its machine code can be run.
    is_safe: bool,
    /// Whether the program is safe and then the result's words, by their positions in one formula, and its
    /// number of variables.
    formula: OnceLock<(Formula, Vec<usize>, usize)>,
}

impl Compiled {
    pub fn new(program: Arc<dyn Program>, result: usize, empty: Value) -> Self {
        Self { program, result, empty, choices: Vec::new(), is_safe: false, formula: OnceLock::new() }
    }

    pub fn with_choices(&self, choices: Vec<u128>) -> Self {
        Self { choices, ..Self::new(Arc::clone(&self.program), self.result, self.empty()) }
    }

    pub fn known_safe(&self) -> Self {
        Self { is_safe: true, ..self.with_choices(Vec::new()) }
    }

    /// The same code, whose result is read in another domain.
    pub fn read_as(&self, empty: Value) -> Self {
        Self::new(Arc::clone(&self.program), self.result, empty)
    }

    /// What a defect gives.
    pub fn empty(&self) -> Value {
        self.empty.clone()
    }

    pub fn run(&self, operands: &[Packed<Bits128>]) -> Result<Value, Halt> {
        Ok(self.own(self.program.run(operands, &self.choices)?))
    }

    fn own(&self, mut results: Vec<Packed<Bits128>>) -> Value {
        Value { domain: self.empty.domain, packed: results.swap_remove(self.result) }
    }

    /// Machine code cannot be told its arbitrary values.
    pub fn replay(&self, cases: &[Vec<Packed<Bits128>>]) -> Option<Replayed<Value>> {
        let replayed = self.choices.is_empty().then(|| self.program.replay(cases))??;
        Some(replayed.map(|all| all.into_iter().map(|results| self.own(results)).collect()))
    }

    pub fn caller(&self, cases: &[Vec<Packed<Bits128>>]) -> Option<Box<dyn Fn()>> {
        self.is_safe.then(|| self.program.caller(cases))?
    }

    pub fn blame(&self, operands: &[Packed<Bits128>], actual: Bits128) -> Option<Location> {
        self.program.blame(operands, self.result, actual)
    }

    pub fn path(&self, operands: &[Packed<Bits128>]) -> Option<String> {
        self.program.path(operands)
    }

    pub fn terms(&self, operands: &[Packed<Term>], first_choice: usize) -> Terms {
        let Terms { mut result, conditions, bounds, choices, callees } = self.program.terms(operands, first_choice);
        Terms { result: result.swap_remove(self.result), conditions, bounds, choices, callees }
    }

    /// The result from its machine code or its term, which are far quicker than a run. That is left to explain an empty one.
    pub fn quickly(&self, operands: &[Packed<Bits128>]) -> Option<Value> {
        if !self.choices.is_empty() {
            return None;
        } else if self.is_safe
            && let Some(results) = self.program.run_machine_code(operands)
        {
            return Some(self.own(results)).filter(|result| !result.is_empty());
        }
        let (formula, roots, count) = self.formula.get_or_init(|| term::scope(|| self.formula(operands)));
        let words = operands.iter().flat_map(|operand| &operand.words);
        let mut variables = Vec::from_iter(words.map(|word| word.unsigned()));
        variables.resize(variables.len().max(*count), 0);
        let (values, mut result) = (formula.eval_all(&variables), self.empty());
        for (word, &root) in result.packed.words.iter_mut().zip(&roots[1..]) {
            *word = word.wide_constant(values[root]);
        }
        (values[roots[0]] == 1 && !result.is_empty()).then_some(result)
    }

    /// For operands like these.
    fn formula(&self, operands: &[Packed<Bits128>]) -> (Formula, Vec<usize>, usize) {
        let mut numbers = 0..;
        let mut variable = |word: &Bits128| Term::variable(numbers.next().unwrap(), word.width());
        let general = |it: &Packed<Bits128>| Packed {
            words: it.words.iter().map(&mut variable).collect(),
            width: it.width,
            witness: None,
        };
        let terms = self.terms(&Vec::from_iter(operands.iter().map(general)), FIRST_CHOICE);
        let roots = [terms.is_safe().0].into_iter().chain(terms.result.words.iter().map(|word| word.0));
        let (formula, positions) = Formula::of_all(&Vec::from_iter(roots));
        let count = formula.variable_count();
        (formula, positions, count)
    }
}
