//! Theorems, and the one inference that makes them.

use std::cell::LazyCell;
use std::sync::{Arc, Mutex, OnceLock};

use rustc_hash::{FxHashMap, FxHashSet};

use super::cache::{Cache, Key};
use super::{Answer, Method, Query};
use crate::term::{Formula, Id, Prop, current_scope, encode_graph};

/// A formula that is true for all values of its variables.
#[derive(Clone)]
pub struct Theorem(Arc<Derivation>);

struct Derivation {
    name: String,
    statement: Formula,
    proof: Option<(Query, Vec<Theorem>)>,
}

impl Theorem {
    /// What it is called in exported queries.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// What it says.
    pub fn statement(&self) -> &Formula {
        &self.0.statement
    }

    /// The unsatisfiable query that shows it and the theorems that this assumes instances of, if
    /// the kernel [keeps them](Kernel::keeping_proofs).
    pub fn proof(&self) -> Option<&(Query, Vec<Theorem>)> {
        self.0.proof.as_ref()
    }

    /// The theorem with `values[n]` for variable `n`.
    ///
    /// # Panics
    /// If a variable has no value of its width.
    pub fn at<T: Into<Id>>(&self, values: impl IntoIterator<Item = T>) -> Fact {
        let values = Vec::from_iter(values.into_iter().map(T::into));
        Fact { theorem: self.clone(), statement: Prop(self.statement().substitute(&values)), scope: current_scope() }
    }
}

/// An instance of a theorem.
#[derive(Clone)]
pub struct Fact {
    theorem: Theorem,
    statement: Prop,
    /// In another, the same handle is another term.
    scope: u64,
}

impl Fact {
    /// What it is an instance of.
    pub fn theorem(&self) -> &Theorem {
        &self.theorem
    }

    /// What it says.
    ///
    /// # Panics
    /// Outside the [scope](crate::term::scope) that it was made in.
    pub fn statement(&self) -> Prop {
        assert_eq!(self.scope, current_scope(), "a fact is used outside its scope");
        self.statement
    }
}

/// One proposed inference. Nothing in it is trusted: a bad choice only makes it fail.
#[derive(Clone, Copy)]
pub struct Step<'a> {
    /// A name for the theorem.
    pub name: &'a str,
    /// What to prove.
    pub goal: Prop,
    /// What it follows from.
    pub facts: &'a [Fact],
    /// Terms that the solver is to see as variables.
    pub opaque: &'a [Id],
    /// How to solve it.
    pub method: Method,
    /// In Z3's resource units.
    pub budget: u32,
}

/// Why a step gave no theorem.
pub enum Failure {
    /// Values for the variables and opaque terms that break the goal. They may be spurious.
    Model(FxHashMap<Id, u128>),
    /// The solver gave up, for this reason.
    Unknown(String),
}

/// Makes theorems, and solves no query twice.
pub struct Kernel {
    cache: Cache,
    keeps_proofs: bool,
    answers: Mutex<FxHashMap<Key, Arc<OnceLock<Answer>>>>,
    /// The formulas that are known to have no model.
    refuted: Mutex<FxHashSet<Key>>,
}

impl Kernel {
    /// A kernel that keeps its results in `cache`.
    pub fn new(cache: Cache) -> Self {
        Self { cache, keeps_proofs: false, answers: Mutex::default(), refuted: Mutex::default() }
    }

    /// Whether theorems keep their queries, which take much memory.
    pub fn keeping_proofs(self, keeps_proofs: bool) -> Self {
        Self { keeps_proofs, ..self }
    }

    /// Proves the goal, by showing that the facts and its negation have no model even when the
    /// opaque terms may take any value.
    pub fn derive(&self, step: Step) -> Result<Theorem, Failure> {
        let opaque: FxHashSet<Id> = step.opaque.iter().copied().collect();
        let counterexample = Prop::all(step.facts.iter().map(Fact::statement).chain([!step.goal]));
        let (formula, variables) = Formula::generalise(counterexample, |term| opaque.contains(&term));
        let query = LazyCell::new(|| Query::new(&formula, step.method));
        match self.answer(&formula, &query, step) {
            Answer::Unsat => Ok(Theorem(Arc::new(Derivation {
                name: step.name.into(),
                statement: Formula::of(step.goal),
                proof: self
                    .keeps_proofs
                    .then(|| (query.clone(), step.facts.iter().map(|it| it.theorem.clone()).collect())),
            }))),
            Answer::Sat(values) => Err(Failure::Model(variables.into_iter().zip(values).collect())),
            Answer::Unknown(reason) => Err(Failure::Unknown(reason)),
        }
    }

    fn answer(&self, formula: &Formula, query: &LazyCell<Query, impl FnOnce() -> Query>, step: Step) -> Answer {
        let attempt = format!("query {} {}", step.method == Method::Algebra, step.budget);
        // Many widths have one formula, and printing it takes longer than all the rest.
        let unprinted = self.cache.key(&format!("{attempt} {:?}", step.method), &formula.to_bytes());
        if self.refuted.lock().unwrap().contains(&unprinted) {
            return Answer::Unsat;
        }
        let answer = self.answer_to(query, self.cache.key(&attempt, query.script().as_bytes()), step.budget);
        if answer == Answer::Unsat {
            self.refuted.lock().unwrap().insert(unprinted);
        }
        answer
    }

    fn answer_to(&self, query: &Query, key: Key, budget: u32) -> Answer {
        if self.cache.contains(&key) {
            return Answer::Unsat;
        }
        let answer = Arc::clone(self.answers.lock().unwrap().entry(key).or_default());
        let solve = || query.solve(budget);
        let answer = answer.get_or_init(solve).clone();
        if answer == Answer::Unsat {
            self.cache.insert(key);
        }
        answer
    }

    /// Keeps the theorem's statement for later runs.
    pub fn remember(&self, theorem: &Theorem) {
        self.cache.insert(self.cache.key("theorem", &theorem.statement().to_bytes()));
    }

    /// Whether `statement` was remembered as a theorem.
    pub fn recalls(&self, statement: &Formula) -> bool {
        self.cache.contains(&self.cache.key("theorem", &statement.to_bytes()))
    }

    /// A name for `statement` that is quicker to work out than its formula. It also stands for the terms `beside` it,
    /// and for a `note`.
    pub fn alias(&self, statement: Prop, beside: &[Id], note: &[u8]) -> Alias {
        let mut bytes = encode_graph(&[beside, &[statement.0]].concat());
        let graph_length = bytes.len();
        bytes.extend(note.iter().chain(&graph_length.to_le_bytes()));
        Alias { statement, key: self.cache.key("alias", &bytes) }
    }

    /// Keeps `alias` for later runs.
    ///
    /// # Panics
    /// If its statement is no remembered theorem.
    pub fn remember_as(&self, alias: &Alias) {
        assert!(self.recalls(&Formula::of(alias.statement)), "only a theorem can have an alias");
        self.cache.insert(alias.key);
    }

    /// Whether `alias` was remembered, and so its statement is a theorem.
    pub fn recalls_as(&self, alias: &Alias) -> bool {
        self.cache.contains(&alias.key)
    }
}

/// See [`Kernel::alias`].
pub struct Alias {
    statement: Prop,
    key: Key,
}
