//! Single attempts at goals. Nothing here is trusted: it only proposes steps to the kernel.

use std::sync::{Arc, Mutex, OnceLock};

use cpu_time::ThreadTime;
use rustc_hash::FxHashMap;

use super::goal::{Goal, Proof, or_else};
use super::optimal::Lessons;
use super::patience::Patience;
use super::refine::Recipes;
use super::sharing::met::SharedQueries;
use soundbits_kernel::term::{Formula, Prop};
use soundbits_kernel::{Cache, Failure, Kernel, Method, Step, Theorem};

/// A long shot gets this much less budget.
pub const LONG_SHOT: u32 = 50;
/// Linear arithmetic is a better bet: it is slow only when it has many cases.
pub const LINEAR_SHOT: u32 = 15;

/// With this many checks for each claim, it pays to let widths share queries.
const MANY_SHAPES: usize = 12;

/// The kernel, and the lemmas and contracts settled so far.
pub struct Prover {
    pub kernel: Kernel,
    /// The kernel's.
    pub cache: Cache,
    pub budget: u32,
    /// Whether a goal's wide form is tried before the goal itself, and not only after it.
    pub shares_early: bool,
    pub shared_queries: SharedQueries,
    pub patience: Patience,
    pub recipes: Recipes,
    pub lessons: Lessons,
    settled: Mutex<FxHashMap<blake3::Hash, Arc<OnceLock<Proof>>>>,
}

impl Prover {
    /// For claims that are each made at so many `shapes`.
    pub fn new(cache: Cache, keeps_proofs: bool, budget: u32, shapes: usize) -> Self {
        let (shared_queries, patience, recipes, lessons, settled) = Default::default();
        let kernel = Kernel::new(cache.clone()).keeping_proofs(keeps_proofs);
        Self {
            kernel,
            cache,
            budget,
            shares_early: shapes >= MANY_SHAPES,
            shared_queries,
            patience,
            recipes,
            lessons,
            settled,
        }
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
