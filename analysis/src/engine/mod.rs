//! The analysis: a sparse, optimistic fixed point whose arithmetic is that of the proved rules.

mod compute;
mod counters;
mod definedness;
mod depth;
mod dominators;
mod explain;
mod graph;
mod identities;
mod lower;
mod operation;
mod orders;
mod rules;
mod scalar;
mod solve;
mod store;
#[cfg(test)]
mod tests;
mod vectors;

use std::sync::atomic::{AtomicUsize, Ordering};

pub(crate) use definedness::Definedness;
use dominators::Dominators;
pub use explain::{Step, explain, rule_calls};
use graph::{Graph, NodeId};
use lower::Lowering;
pub use rules::Call;
pub(crate) use scalar::Scalar;
use solve::Solver;
use store::{FactId, Store};

use crate::Facts;
use soundbits_llvm::ir::{Function, Module};

/// Between functions, a store with more facts than this is started afresh.
const MOST_STORED: usize = 1 << 18;

/// How to analyse.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Look only this many instructions deep for each value, as LLVM's recursion does, in place of the fixed point.
    pub depth: Option<u32>,
}

/// The facts for each of the module's functions, found in parallel on the current rayon pool.
pub fn analyze(module: &Module, options: &Options) -> Vec<Facts> {
    map_functions(module, options, |_, facts| facts)
}

/// Like [`analyze`], but keeps only what `then` makes of each function's facts.
pub fn map_functions<T: Send>(
    module: &Module,
    options: &Options,
    then: impl Fn(&Function, Facts) -> T + Sync,
) -> Vec<T> {
    // The largest go first, so that the threads finish together.
    let mut queue: Vec<usize> = (0..module.functions.len()).collect();
    queue.sort_by_key(|&index| std::cmp::Reverse(module.functions[index].values.len()));
    let taken = AtomicUsize::new(0);
    let by_thread = rayon::broadcast(|_| {
        let mut analyzer = None;
        let next = std::iter::from_fn(|| queue.get(taken.fetch_add(1, Ordering::Relaxed)));
        let run = |&index: &usize| {
            let (analyzer, function) =
                (analyzer.get_or_insert_with(|| Analyzer::new(module, options)), &module.functions[index]);
            (index, then(function, analyzer.run(function)))
        };
        next.map(run).collect::<Vec<_>>()
    });
    let mut results: Vec<(usize, T)> = by_thread.into_iter().flatten().collect();
    results.sort_unstable_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}

/// Analyses functions one at a time. It gets quicker as it goes, and its results do not depend on their order.
pub struct Analyzer<'a> {
    module: &'a Module,
    depth: Option<u32>,
    store: Store,
    graph: Graph,
    solver: Solver,
    /// For each stored fact, its position in the table being made, plus one.
    positions: Vec<u32>,
}

impl<'a> Analyzer<'a> {
    /// For the functions of `module`.
    pub fn new(module: &'a Module, options: &Options) -> Self {
        let (graph, solver) = Default::default();
        Self { module, depth: options.depth, store: Store::new(), graph, solver, positions: Vec::new() }
    }

    /// The facts about one of them.
    pub fn run(&mut self, function: &Function) -> Facts {
        if self.store.len() > MOST_STORED {
            self.store = Store::new();
        }
        let Self { module, depth, store, graph, solver, .. } = self;
        let dominators = Dominators::of(function);
        let definedness = definedness::definedness(function, &dominators.order);
        Lowering::run((module, function), &dominators, &definedness, store, graph, depth.is_none());
        solver.start(graph);
        if let Some(depth) = *depth {
            depth::solve(graph, store, depth);
            solver.accept_all();
        }

        let mut reachable = vec![false; function.blocks.len()];
        for &block in &dominators.order {
            let runs = graph.blocks[block.0 as usize];
            solver.solve(graph, store, runs);
            reachable[block.0 as usize] = graph.facts[runs.at()] != FactId::EMPTY;
            if !reachable[block.0 as usize] {
                graph.definitions[function.block(block).instructions.range()].fill(NodeId::EMPTY);
            }
        }
        for at in 0..graph.definitions.len() {
            solver.solve(graph, store, graph.definitions[at]);
        }
        let mut order = dominators.order;
        order.retain(|block| reachable[block.0 as usize]);
        let understood = std::mem::take(&mut graph.understood);
        Facts { understood, definedness, reachable, order, ..self.tabulate(function) }
    }

    fn tabulate(&mut self, function: &Function) -> Facts {
        let Self { store, graph, solver, positions, .. } = self;
        let mut listed: Vec<FactId> = Vec::new();
        let mut position = |node: NodeId| {
            let fact = store.shared(graph.facts[node.at()]);
            let index = fact.index().expect("the lanes were joined");
            if index >= positions.len() {
                positions.resize(store.len(), 0);
            }
            if positions[index] == 0 {
                listed.push(fact);
                positions[index] = listed.len() as u32;
            }
            positions[index] - 1
        };
        let values: Vec<u32> = graph.definitions.iter().map(|&node| position(node)).collect();
        let at_use = |(&node, operand): (&NodeId, &soundbits_llvm::ir::ValueId)| {
            if node != NodeId::UNKNOWN && solver.is_solved(node) { position(node) } else { values[operand.0 as usize] }
        };
        let uses = graph.uses.iter().zip(&function.operands).map(at_use).collect();
        listed.iter().filter_map(|fact| fact.index()).for_each(|index| positions[index] = 0);
        Facts {
            table: listed.iter().map(|&fact| *store.scalar(fact)).collect(),
            first_use: function.values.iter().map(|value| value.operands.start).collect(),
            values,
            uses,
            ..Facts::default()
        }
    }
}
