//! A function as equations between facts.
//!
//! A value has a node for its definition, and another for each condition that says more of it. Blocks and edges have
//! nodes too, which are true once they may run and empty until then.

use super::operation::Operation;
use super::orders::Problem;
use super::store::{FactId, Store};
use super::vectors::Recast;
use soundbits_llvm::ir::{Function, Predicate, Span, ValueId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub u32);

impl NodeId {
    /// No value, and what never runs.
    pub const EMPTY: Self = Self(0);
    pub const UNKNOWN: Self = Self(1);
    pub const FALSE: Self = Self(2);
    /// Also what always runs.
    pub const TRUE: Self = Self(3);

    #[inline]
    pub fn at(self) -> usize {
        self.0 as usize
    }
}

/// Each variant's comment gives its operands. A number of lanes is there if they are tracked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Its fact is given.
    Leaf,
    /// As the operation has them.
    Apply(Operation),
    /// `[bound, edge, value, edge, value, ...]`. A counter is widened at once.
    Phi { is_counter: bool },
    /// `[edge...]`.
    Block,
    /// `[block, condition]`, if the condition can have this truth, and with none, if it has any value.
    Edge(Option<bool>),
    /// `[value, case...]`: the value, given that it is one of the cases.
    OneOf,
    /// Likewise, given that it is none of them. They are in ascending order.
    NoneOf,
    /// `[lane...]`.
    Elements,
    /// `[vector, index]`.
    Extract(Option<u16>),
    /// `[vector, element, index]`.
    Insert(Option<u16>),
    /// `[lhs, rhs, mask]`.
    Shuffle(Option<u16>),
    /// `[vector]`.
    Reduce(Operation, u16),
    /// `[vector]`, with its bits in other lanes.
    Recast(Recast),
    /// As this one of the graph's problems has them: the `ucmp` or `scmp` of two values, as two bits.
    Order { problem: u32, is_signed: bool },
}

#[derive(Clone, Copy)]
pub struct Node {
    pub kind: Kind,
    /// What holds of any value of its type.
    pub any: FactId,
    pub operands: Span,
    /// The value that it is about.
    pub subject: ValueId,
    /// The instruction that it comes from: the subject, or one that sets a condition.
    pub site: ValueId,
}

/// Nodes come after their operands, but for a phi's and a block's on an edge that goes back.
#[derive(Default)]
pub struct Graph {
    pub nodes: Vec<Node>,
    pub operands: Vec<NodeId>,
    pub problems: Vec<Problem>,
    /// For each node.
    pub facts: Vec<FactId>,
    /// For each value, the node to report.
    pub definitions: Vec<NodeId>,
    /// For each of the function's operands, its node at that use, or `UNKNOWN` where the definition's will do.
    pub uses: Vec<NodeId>,
    /// For each block.
    pub blocks: Vec<NodeId>,
    /// For each value.
    pub understood: Vec<bool>,
}

impl Graph {
    /// Makes room for another function.
    pub fn clear(&mut self, function: &Function) {
        fn reset<T: Copy>(list: &mut Vec<T>, length: usize, item: T) {
            list.clear();
            list.resize(length, item);
        }
        self.nodes.clear();
        self.operands.clear();
        self.problems.clear();
        self.facts.clear();
        reset(&mut self.definitions, function.values.len(), NodeId::EMPTY);
        reset(&mut self.uses, function.operands.len(), NodeId::UNKNOWN);
        reset(&mut self.blocks, function.blocks.len(), NodeId::EMPTY);
        reset(&mut self.understood, function.values.len(), true);
    }

    #[inline]
    pub fn operands_of(&self, id: NodeId) -> &[NodeId] {
        &self.operands[self.nodes[id.at()].operands.range()]
    }

    /// The node's fact, given `facts` for its operands.
    #[inline]
    pub fn evaluate(&self, id: NodeId, store: &mut Store, facts: impl Fn(NodeId) -> FactId) -> FactId {
        let (node, operands) = (&self.nodes[id.at()], self.operands_of(id));
        let three = || [0, 1, 2].map(|at| facts(*operands.get(at).unwrap_or(&operands[0])));
        let runs = |condition| if condition { FactId::TRUE } else { FactId::EMPTY };
        let result = match node.kind {
            Kind::Leaf => self.facts[id.at()],
            Kind::Apply(operation) => store.apply(operation, three()),
            Kind::Phi { .. } => {
                let mut joined = FactId::EMPTY;
                for incoming in operands[1..].chunks_exact(2) {
                    if facts(incoming[0]) != FactId::EMPTY && joined != node.any {
                        joined = store.join(joined, facts(incoming[1]));
                    }
                }
                store.meet(facts(operands[0]), joined)
            }
            Kind::Block => runs(operands.iter().any(|&edge| facts(edge) != FactId::EMPTY)),
            Kind::Edge(truth) => {
                let ruled_out = truth.map(|truth| if truth { FactId::FALSE } else { FactId::TRUE });
                let [block, condition, _] = three();
                runs(block != FactId::EMPTY && condition != FactId::EMPTY && Some(condition) != ruled_out)
            }
            Kind::OneOf => store.one_of(facts(operands[0]), operands[1..].iter().map(|&case| facts(case))),
            Kind::NoneOf => store.none_of(facts(operands[0]), operands[1..].iter().map(|&case| facts(case))),
            Kind::Elements => store.elements(&operands.iter().map(|&lane| facts(lane)).collect::<Vec<_>>()),
            Kind::Extract(count) => store.extract(&[facts(operands[0])], count, facts(operands[1])),
            Kind::Insert(count) => store.insert(three(), count),
            Kind::Shuffle(count) => store.shuffle(three(), count),
            Kind::Reduce(operation, count) => store.reduce(operation, facts(operands[0]), count),
            Kind::Recast(recast) => store.recast(facts(operands[0]), recast),
            Kind::Order { problem, is_signed } => {
                store.order(&self.problems[problem as usize], is_signed, operands.iter().map(|&node| facts(node)))
            }
        };
        if result == FactId::UNKNOWN { node.any } else { result }
    }
}

impl Store {
    fn one_of(&mut self, value: FactId, cases: impl Iterator<Item = FactId>) -> FactId {
        let value = *self.scalar(value);
        cases.fold(FactId::EMPTY, |all, case| {
            let is_possible = self.scalar(case).constant().is_none_or(|case| value.admits(case));
            if is_possible { self.join(all, case) } else { all }
        })
    }

    /// Only a case at an end of the range rules anything out, so the cases are tried from each side in turn.
    fn none_of(&mut self, value: FactId, cases: impl DoubleEndedIterator<Item = FactId> + Clone) -> FactId {
        cases.clone().chain(cases.rev()).fold(value, |left, case| {
            let matters = self.scalar(case).constant().is_some_and(|case| case == 0 || self.scalar(left).ends_at(case));
            if matters { self.apply(Operation::Assume(Predicate::Ne), [left, case, left]) } else { left }
        })
    }
}
