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

pub(crate) use compute::either;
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
use soundbits_llvm::ir::{Function, Intrinsic, Module, Op, ValueId};

/// Between functions, a store with more facts than this is started afresh.
const MOST_STORED: usize = 1 << 18;

/// How to analyse.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Look only this many instructions deep for each value, as LLVM's recursion does, in place of the fixed point.
    pub depth: Option<u32>,
}

/// The conditions of the branches and assumes that every run passes before the instruction, each with its truth.
pub fn conditions_before(function: &Function, instruction: ValueId) -> Vec<(ValueId, bool)> {
    let (dominators, home, mut found) = (Dominators::of(function), function.block_of(instruction), Vec::new());
    for &block in dominators.order.iter().filter(|&&block| dominators.has(home) && dominators.dominates(block, home)) {
        let mut entries = function
            .predecessors(block)
            .iter()
            .filter(|&&from| dominators.has(from) && !dominators.dominates(block, from));
        if let (Some(&from), None) = (entries.next(), entries.next())
            && let (end, &[then, otherwise]) = (function.terminator(from), function.successors(from))
            && function.value(end).op == Op::Branch
            && then != otherwise
        {
            found.push((function.operands_of(end)[0], block == then));
        }
        let assumes =
            function.instructions(block).filter(|&id| function.value(id).op == Op::Intrinsic(Intrinsic::Assume));
        found.extend(
            assumes.filter(|&id| block != home || id < instruction).map(|id| (function.operands_of(id)[0], true)),
        );
    }
    found
}

/// What other functions show of one's arguments, and of the results of its calls.
pub(crate) type Given = rustc_hash::FxHashMap<ValueId, Scalar>;

/// Analyses functions one at a time. It gets quicker as it goes, and its results do not depend on their order.
pub struct Analyzer<'a> {
    module: &'a Module,
    depth: Option<u32>,
    store: Store,
    graph: Graph,
    solver: Solver,
    given: Given,
    /// For each stored fact, its position in the table being made, plus one.
    positions: Vec<u32>,
}

impl<'a> Analyzer<'a> {
    /// For the functions of `module`.
    pub fn new(module: &'a Module, options: &Options) -> Self {
        let (graph, solver) = Default::default();
        Self {
            module,
            depth: options.depth,
            store: Store::new(),
            graph,
            solver,
            given: Given::default(),
            positions: Vec::new(),
        }
    }

    /// The facts about one of them, with nothing known of its callers and callees.
    pub fn run(&mut self, function: &Function) -> Facts {
        self.run_with(function, Given::default())
    }

    pub(crate) fn run_with(&mut self, function: &Function, given: Given) -> Facts {
        self.given = given;
        if self.store.len() > MOST_STORED {
            self.store = Store::new();
        }
        let Self { module, depth, store, graph, solver, given, .. } = self;
        let dominators = Dominators::of(function);
        let definedness = definedness::definedness(function, &dominators.order);
        Lowering::run((module, function, given), &dominators, &definedness, store, graph, depth.is_none());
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
        for &block in dominators.order.iter().filter(|block| reachable[block.0 as usize]) {
            for at in function.instructions(block).flat_map(|id| function.value(id).operands.range()) {
                solver.solve(graph, store, graph.uses[at]);
            }
        }
        let mut order = dominators.order;
        order.retain(|block| reachable[block.0 as usize]);
        let understood = std::mem::take(&mut graph.understood);
        Facts { given: self.given.clone(), understood, definedness, reachable, order, ..self.tabulate(function) }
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
