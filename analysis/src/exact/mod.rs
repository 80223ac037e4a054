//! The best facts about each value's whole expression, and where the rules fall short of them.

mod blame;
mod build;
mod expression;
mod inverse;
mod memo;
mod pattern;
mod sample;
mod solve;
mod summary;
mod view;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use soundbits_domain::{Abstract, Bits128, Product, Word};
use soundbits_transfer::product::reduce::reduce;

pub use self::blame::Loss;
use self::memo::Solver;
use self::view::{Improved, View};
use crate::{Fact, Facts};
use blame::Blame;
use solve::Bracket;
use soundbits_llvm::ir::{Function, Module, ValueId};

/// How much work one value may take. It counts no time, so the answers are the same on every run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// Z3's resource units for each query. With none, Z3 is not asked.
    pub units: u32,
    /// The most operations in one expression, up to [`MAX_SIZE`](Self::MAX_SIZE). Those beyond become variables.
    pub size: usize,
}

impl Budget {
    /// The greatest `size`.
    pub const MAX_SIZE: usize = 256;
}

impl Default for Budget {
    fn default() -> Self {
        Self { units: 300_000, size: 64 }
    }
}

/// What [`exact`] found.
#[derive(Clone, Default)]
pub struct Exact {
    /// For each function, the values that have an expression.
    pub functions: Vec<Bests>,
    /// The most frequent first.
    pub shortfalls: Vec<Shortfall>,
    /// How many times Z3 was asked.
    pub queries: u64,
}

/// The [`Best`] for each value of one function that has an expression.
pub type Bests = FxHashMap<ValueId, Best>;

/// What is known of one value after the search.
#[derive(Clone, Copy)]
pub struct Best {
    /// It holds as a plain fact does, and no part of it is worse than the plain one.
    pub fact: Fact,
    /// What it says that the plain fact does not.
    pub gain: Loss,
    /// Whether runs show that the expression has no better fact.
    pub is_settled: bool,
    /// The bits that were shown neither to be fixed nor to vary.
    pub unsettled_bits: u128,
    /// Whether the expression was cut at the budget's size, so that the whole one may have a better fact.
    pub is_cut: bool,
}

/// The instructions of one shape at which the rules lose something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortfall {
    /// The least expression that shows the loss, such as `add x, (and (sub 0, x), C)`.
    pub pattern: String,
    /// How many instructions.
    pub count: u64,
    /// At all of them together.
    pub loss: Loss,
    /// The first of those that lose most bits: a position in [`Module::functions`], and its value.
    pub example: (usize, ValueId),
}

/// Improves on `facts`, which are those of the module's functions. It works in parallel, and calls `progress` once
/// for each instruction that a run can reach.
pub fn exact(module: &Module, facts: &[Facts], budget: Budget, progress: &(dyn Fn(&Function) + Sync)) -> Exact {
    let solver = Solver { units: budget.units, ..Solver::default() };
    let size = budget.size.clamp(1, Budget::MAX_SIZE);
    let views = module.functions.par_iter().zip(facts).map(|(function, facts)| View { function, facts });
    let (functions, blamed): (Vec<_>, Vec<_>) = views.map(|view| improve(&solver, view, size, progress)).unzip();

    // With each pattern, the bits that its example loses.
    let mut groups: BTreeMap<String, (Shortfall, u64)> = BTreeMap::new();
    for (function, blamed) in blamed.into_iter().enumerate() {
        for Blame { value, pattern, loss } in blamed {
            let example = (function, value);
            let blank = |pattern: &String| {
                (Shortfall { pattern: pattern.clone(), count: 0, loss: Loss::default(), example }, 0)
            };
            let (group, most) = groups.entry(pattern).or_insert_with_key(blank);
            (group.count, group.loss) = (group.count + 1, group.loss.and(loss));
            if loss.bits > *most {
                (group.example, *most) = (example, loss.bits);
            }
        }
    }
    let mut shortfalls: Vec<Shortfall> = groups.into_values().map(|(shortfall, _)| shortfall).collect();
    shortfalls.sort_by_key(|shortfall| Reverse((shortfall.count, shortfall.loss.bits)));
    Exact { functions, shortfalls, queries: solver.queries.into_inner() }
}

/// One function's best facts, and the values that are to blame.
fn improve(solver: &Solver, view: View, size: usize, progress: &(dyn Fn(&Function) + Sync)) -> (Bests, Vec<Blame>) {
    let View { function, facts } = view;
    let mut roots: Vec<ValueId> = facts.order().iter().flat_map(|&block| function.instructions(block)).collect();
    roots.sort_unstable();
    let found = roots.par_iter().map(|&id| Some((id, best(solver, view, id, size)?)));
    let bests: Bests = found.inspect(|_| progress(function)).flatten_iter().collect();

    roots.retain(|id| bests.get(id).is_some_and(|best| best.gain.is_any()));
    let improved: Improved = roots.iter().map(|id| (*id, bests[id].fact)).collect();
    let blame = |id: ValueId| {
        let plain = plain(facts, id)?;
        let best = if let Fact::Integer(best) = improved[&id] { best } else { Product::empty(plain.width()) };
        blame::blame(solver, view, &build::operations(function, id, size).0, &improved, [plain, best])
    };
    let blamed = roots.into_par_iter().filter_map(blame).collect();
    (bests, blamed)
}

/// Reduced, so that what reducing alone finds is not taken for a loss.
fn plain(facts: &Facts, id: ValueId) -> Option<Product<Bits128>> {
    if let Fact::Integer(fact) = facts.of(id) { Some(reduce(reduce(fact))) } else { None }
}

fn best(solver: &Solver, view: View, id: ValueId, size: usize) -> Option<Best> {
    let (operations, is_cut) = build::operations(view.function, id, size);
    let plain = plain(view.facts, id).filter(|_| !operations.is_empty())?;
    let Bracket { seen, bound, .. } = solver.solve(build::expression(view, &operations, None).0);
    let (fact, at_best) = (bound.sharpen(plain), seen.sharpen(plain));
    let open = if seen.is_empty() { fact.bits().ones().all_ones() } else { seen.bits.known() };
    Some(Best {
        fact: if fact.is_empty() { Fact::Empty } else { Fact::Integer(fact) },
        gain: Loss::between(plain, fact),
        is_settled: !Loss::between(fact, at_best).is_any(),
        unsettled_bits: if fact.is_empty() { 0 } else { (open & fact.bits().unknown()).unsigned() },
        is_cut,
    })
}
