//! Looks for a proof of a claim. Nothing here is trusted: it only proposes steps to the kernel.

use std::sync::{Arc, Mutex, OnceLock};

use cpu_time::ThreadTime;
use rustc_hash::{FxHashMap, FxHashSet};
use soundbits_domain::{Outcome, Word};

use super::trace::{Call, Claim};
use super::view::View;
use super::{lemmas, refine};
use crate::kernel::{Fact, Failure, Kernel, Method, Step, Theorem};
use crate::term::{Formula, Id, Op, Prop};

/// Up to this width a small query, taken whole, is quicker than any cleverness.
const TINY_WIDTH: u32 = 3;
/// Above this width, a whole query with a product in it hardly ever ends.
const HOPELESS_WIDTH: u32 = 12;
/// A long shot gets this much less budget.
const LONG_SHOT: u32 = 50;
/// Linear arithmetic is a better bet: it is slow only when it has many cases.
const LINEAR_SHOT: u32 = 15;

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
        let numbers = statement.nodes().iter().filter(|node| node.op == Op::Var).map(|node| node.immediate as usize);
        let mut values = vec![0; numbers.max().map_or(0, |last| last + 1)];
        for (node, value) in model.iter().map(|(term, value)| (term.node(), value)) {
            if let (Op::Var, Some(slot)) = (node.op, values.get_mut(node.immediate as usize)) {
                *slot = *value;
            }
        }
        match statement.eval(&values) {
            0 => Stuck::False(values),
            _ => Stuck::Open(format!("{} does not follow from the lemmas and contracts", self.name)),
        }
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
    budget: u32,
    settled: Mutex<FxHashMap<blake3::Hash, Arc<OnceLock<Proof>>>>,
}

impl Prover {
    pub fn new(kernel: Kernel, budget: u32) -> Self {
        Self { kernel, budget, settled: Mutex::default() }
    }

    /// One call of the kernel.
    pub fn step(&self, goal: &Goal, method: Method) -> Result<Theorem, Failure> {
        self.step_within(goal, method, self.budget)
    }

    fn step_within(&self, goal: &Goal, method: Method, budget: u32) -> Result<Theorem, Failure> {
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

    fn by_long_shot(&self, method: Method, goal: &Goal) -> Proof {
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

    /// Proves the claim from its helpers' contracts, or else from their code.
    pub fn establish(&self, claim: &Claim) -> Proof {
        let whole = Goal::new(&claim.name, claim.obligation.statement());
        let view = whole.view();
        if view.widest() <= TINY_WIDTH && view.is_small() {
            return self.by(Method::BitBlast, &whole);
        }
        let mut proof = match lemmas::derivation_of(claim) {
            Some(derive) => derive(self, claim),
            None => self.by_contracts(claim),
        };
        if !claim.calls.is_empty() && view.is_small() {
            proof = or_else(proof, || self.discharge(whole.clone()));
        }
        match (view.nonlinear().next(), view.widest()) {
            (None, _) if view.is_small() => proof,
            (_, ..=HOPELESS_WIDTH) => or_else(proof, || self.by(Method::BitBlast, &whole)),
            _ => or_else(proof, || self.by_long_shot(Method::BitBlast, &whole)),
        }
    }

    fn by_contracts(&self, claim: &Claim) -> Proof {
        let mut goal = Goal::new(&claim.name, claim.obligation.statement());
        let mut seen = FxHashSet::default();
        for call in &claim.calls {
            let contract = call.contract.obligation.statement();
            let theorem = self.once(contract, || self.establish(&call.contract)).map_err(|stuck| match stuck {
                Stuck::False(_) => Stuck::Open(format!("{} breaks its contract", call.contract.name)),
                open => open,
            })?;
            let fact = theorem.at(call.arguments.iter().copied());
            if seen.insert(fact.statement()) {
                goal = goal.given([fact]).hiding(call.result());
            }
        }
        if let Ok(theorem) = self.by_cases(claim, &goal).or_else(|_| lemmas::by_rewriting(self, claim, &goal)) {
            return Ok(theorem);
        }
        // A case split or a meet is right whatever the operation is, so one query serves them all.
        let Outcome { value, defined } = claim.obligation.outcome;
        let same_operation = |call: &Call| (call.outcome.value, call.outcome.defined) == (value, defined);
        if !claim.calls.is_empty() && claim.calls.iter().all(same_operation) {
            let for_any_operation = goal.clone().hiding([value.0, defined.0]).hiding_products();
            if let Ok(theorem) = self.by_long_shot(Method::BitBlast, &for_any_operation) {
                return Ok(theorem);
            }
        }
        if claim.calls.len() > refine::MAX_VISIBLE_WITNESSES
            && let Ok(theorem) = self.by_identity(claim, &goal)
        {
            return Ok(theorem);
        }
        self.discharge(goal)
    }

    /// For a rule that splits its operands and calls a helper for the same operation on each case.
    /// What the operation is does not matter, so rules that split alike share one query.
    fn by_cases(&self, claim: &Claim, goal: &Goal) -> Proof {
        let Outcome { value, defined } = claim.obligation.outcome;
        let cases = claim.calls.iter().filter(|call| call.outcome.value == value).count();
        let goal = goal.clone().hiding([value]).hiding(conjuncts(defined.0));
        if cases <= refine::MAX_VISIBLE_WITNESSES || !goal.view().is_arithmetic() {
            return Err(Stuck::Open("it is no split on magnitudes".into()));
        }
        self.by(Method::IntegersAtAnyWidth(goal.view().widest()), &goal)
    }

    /// For a long chain of calls. The contracts show that the result contains the last witness,
    /// whatever the witnesses are, and that leaves an identity between concrete terms.
    fn by_identity(&self, claim: &Claim, goal: &Goal) -> Proof {
        let (value, last) = (claim.obligation.outcome.value, claim.calls[claim.calls.len() - 1].outcome.value);
        if last == value || last.width() != value.width() {
            return Err(Stuck::Open("the last call does not give the result".into()));
        }
        let identity = lemmas::identity(self, &claim.name, last.equals(value))?;
        let witnesses = claim.calls.iter().map(|call| call.outcome.value).chain([value]);
        self.by(Method::BitBlast, &goal.clone().given([identity]).hiding(witnesses))
    }

    /// Proves a goal that needs no more contracts.
    pub fn discharge(&self, goal: Goal) -> Proof {
        let in_general = || match goal.view().is_arithmetic() {
            true => or_else(self.by_integers(&goal), || refine::with_lemmas(self, goal.clone())),
            false => refine::with_lemmas(self, goal.clone()),
        };
        match lemmas::divisibility::prove(self, &goal) {
            Some(proof) => or_else(proof, in_general),
            None => in_general(),
        }
    }
}

/// The parts of a conjunction, but for literals.
fn conjuncts(truth: Id) -> Vec<Id> {
    match truth.node().op {
        Op::And => truth.arguments().flat_map(conjuncts).collect(),
        Op::Const => Vec::new(),
        _ => vec![truth],
    }
}
