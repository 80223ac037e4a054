//! Goals, and single attempts at them. Nothing here is trusted: it only proposes steps to the kernel.

use std::sync::{Arc, Mutex, OnceLock};

use cpu_time::ThreadTime;
use rustc_hash::FxHashMap;

use super::patience::Patience;
use super::sharing::{SharedQueries, WideForm};
use super::view::View;
use soundbits_kernel::term::{Formula, Id, Op, Prop};
use soundbits_kernel::{Fact, Failure, Kernel, Method, Step, Theorem};

/// A long shot gets this much less budget.
pub const LONG_SHOT: u32 = 50;
/// Linear arithmetic is a better bet: it is slow only when it has many cases.
const LINEAR_SHOT: u32 = 15;

/// With this many checks for each claim, it pays to let widths share queries.
const MANY_SHAPES: usize = 12;

/// Why there is no theorem.
#[derive(Clone, Debug)]
pub enum Stuck {
    /// The goal is false for these values of its variables.
    False(Vec<u128>),
    /// No proof was found, for this reason.
    Open(String),
}

pub type Proof = Result<Theorem, Stuck>;

/// A goal, with what is known and what is hidden.
#[derive(Clone)]
pub struct Goal {
    pub name: String,
    pub statement: Prop,
    pub facts: Vec<Fact>,
    pub opaque: Vec<Id>,
}

impl Goal {
    pub fn new(name: &str, statement: Prop) -> Self {
        Self { name: name.into(), statement, facts: Vec::new(), opaque: Vec::new() }
    }

    pub fn given(mut self, facts: impl IntoIterator<Item = Fact>) -> Self {
        self.facts.extend(facts);
        self
    }

    pub fn hiding<T: Into<Id>>(mut self, terms: impl IntoIterator<Item = T>) -> Self {
        self.opaque.extend(terms.into_iter().map(T::into));
        self
    }

    /// What the solver would see.
    pub fn view(&self) -> View {
        View::new(self.facts.iter().map(Fact::statement).chain([self.statement]), &self.opaque)
    }

    /// Hides every product, quotient and remainder.
    pub fn hiding_products(self) -> Self {
        let products: Vec<Id> = self.view().nonlinear().collect();
        self.hiding(products)
    }

    /// A model of an abstraction refutes the goal only if the goal itself is false there.
    pub fn judge(&self, failure: Failure) -> Stuck {
        let model = match failure {
            Failure::Model(model) => model,
            Failure::Unknown(reason) => return Stuck::Open(format!("Z3 gave up on {}: {reason}", self.name)),
        };
        let statement = Formula::of(self.statement);
        let mut values = vec![0; statement.variable_count()];
        for (node, value) in model.iter().map(|(term, value)| (term.node(), value)) {
            if let (Op::Var, Some(slot)) = (node.op, values.get_mut(node.immediate as usize)) {
                *slot = *value;
            }
        }
        self.judge_at(values, format!("{} does not follow from the lemmas and contracts", self.name))
    }

    /// False, if it is for these values of its variables, and else open for this reason.
    pub fn judge_at(&self, mut values: Vec<u128>, reason: String) -> Stuck {
        let statement = Formula::of(self.statement);
        values.resize(values.len().max(statement.variable_count()), 0);
        if statement.eval(&values) == 0 { Stuck::False(values) } else { Stuck::Open(reason) }
    }
}

/// Tries `next` if there is neither a proof nor a counterexample. The first reason is kept, since
/// the first attempt is the likeliest.
pub fn or_else(first: Proof, next: impl FnOnce() -> Proof) -> Proof {
    match first {
        Err(Stuck::Open(reason)) => next().map_err(|stuck| match stuck {
            Stuck::Open(_) => Stuck::Open(reason),
            counterexample => counterexample,
        }),
        settled => settled,
    }
}

/// The kernel, and the lemmas and contracts settled so far.
pub struct Prover {
    pub kernel: Kernel,
    pub budget: u32,
    /// Whether a goal's wide form is tried before the goal itself, and not only after it.
    shares_early: bool,
    pub shared_queries: SharedQueries,
    pub patience: Patience,
    settled: Mutex<FxHashMap<blake3::Hash, Arc<OnceLock<Proof>>>>,
}

impl Prover {
    /// For claims that are each made at so many `shapes`.
    pub fn new(kernel: Kernel, budget: u32, shapes: usize) -> Self {
        let (shared_queries, patience, settled) = Default::default();
        Self { kernel, budget, shares_early: shapes >= MANY_SHAPES, shared_queries, patience, settled }
    }

    /// Proves `goal` as it is, or from its wide form. Which comes first depends on what other checks
    /// have done, but both are tried before giving up, so the outcome does not.
    pub fn step(&self, goal: &Goal, method: Method) -> Result<Theorem, Failure> {
        let widened = || (method == Method::BitBlast).then(|| WideForm::of(self, goal)).flatten();
        let early = self.shares_early.then(widened).flatten().filter(WideForm::is_worthwhile);
        if let Some(theorem) = early.and_then(|widened| widened.derive()) {
            return Ok(theorem);
        }
        self.step_within(goal, method, self.budget).or_else(|failure| match failure {
            Failure::Unknown(_) => widened().and_then(|widened| widened.derive()).ok_or(failure),
            Failure::Model(_) => Err(failure),
        })
    }

    /// One call of the kernel.
    pub fn step_within(&self, goal: &Goal, method: Method, budget: u32) -> Result<Theorem, Failure> {
        let started = ThreadTime::now();
        let Goal { name, statement, facts, opaque } = goal;
        let result = self.kernel.derive(Step { name, goal: *statement, facts, opaque, method, budget });
        let outcome = match &result {
            Ok(_) => "unsat",
            Err(Failure::Model(_)) => "sat",
            Err(Failure::Unknown(_)) => "unknown",
        };
        log::debug!("{:.3} {name} {outcome} {method:?}, {} facts", started.elapsed().as_secs_f64(), facts.len());
        result
    }

    /// Proves `goal` in one step.
    pub fn by(&self, method: Method, goal: &Goal) -> Proof {
        self.step(goal, method).map_err(|failure| goal.judge(failure))
    }

    /// Likewise, on a small part of the budget.
    pub fn by_long_shot(&self, method: Method, goal: &Goal) -> Proof {
        self.step_within(goal, method, self.budget / LONG_SHOT).map_err(|failure| goal.judge(failure))
    }

    /// Proves `goal` over the integers, for every width at once if that works.
    pub fn by_integers(&self, goal: &Goal) -> Proof {
        let view = goal.view();
        let budget = self.budget / if view.nonlinear().next().is_some() { LONG_SHOT } else { LINEAR_SHOT };
        let at_any_width = self.step_within(goal, Method::IntegersAtAnyWidth(view.widest()), budget);
        let at_any_width = at_any_width.map_err(|failure| goal.judge(failure));
        or_else(at_any_width, || self.by_long_shot(Method::Integers, goal))
    }

    /// Runs `prove` the first time that `statement` is asked for.
    pub fn once(&self, statement: Prop, prove: impl FnOnce() -> Proof) -> Proof {
        let key = blake3::hash(&Formula::of(statement).to_bytes());
        let slot = Arc::clone(self.settled.lock().unwrap().entry(key).or_default());
        slot.get_or_init(prove).clone()
    }
}
