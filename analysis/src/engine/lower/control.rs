//! Blocks, edges and phis.

use super::Lowering;
use crate::engine::graph::{Kind, NodeId};
use crate::engine::store::FactId;
use soundbits_llvm::ir::{BlockId, Flags, Op, Span, ValueId};

/// A block with more edges into it is left alone.
pub const MOST_MERGED_EDGES: u32 = 8;

/// Where the edges into a block meet.
#[derive(Clone, Copy, Default)]
pub struct Join {
    /// In the graph's operands: an edge for each predecessor, and then the operands of each phi that has a node.
    slots: u32,
    /// The one edge that comes from outside, if there is just one. Its condition holds throughout the block.
    entry: Option<Exit>,
    entries: u32,
    /// The nodes before this one hold when the block is entered.
    pub first_node: u32,
}

/// An edge.
#[derive(Clone, Copy)]
pub struct Exit {
    pub from: BlockId,
    pub to: BlockId,
    /// Its place among the predecessors.
    pub index: u32,
    /// What a switch says of its value on this edge.
    switched: NodeId,
}

/// A phi that has a node.
#[derive(Clone, Copy)]
pub struct Phi {
    pub value: ValueId,
    pub operands: Span,
}

impl Phi {
    /// Where the edge from this predecessor is. Its value is next.
    pub fn slot(self, index: u32) -> usize {
        (self.operands.start + 1 + 2 * index) as usize
    }
}

impl<'a> Lowering<'a> {
    pub(super) fn walk(&mut self) {
        self.reserve_slots();
        let mut open: Vec<(BlockId, _)> = Vec::new();
        for &block in &self.dominators.order {
            while let Some((_, mark)) = open.pop_if(|(above, _)| !self.dominators.dominates(*above, block)) {
                self.scope.rewind(mark);
            }
            open.push((block, self.scope.mark()));
            self.enter(block);
            for id in self.function.instructions(block) {
                let value = self.function.value(id);
                if value.flags.contains(Flags::MAY_STOP) {
                    self.straight_from = id;
                }
                if value.op != Op::Phi {
                    self.define(id);
                }
            }
            self.leave(block);
        }
    }

    fn reserve_slots(&mut self) {
        let function = self.function;
        let unused = Exit { from: BlockId(0), to: BlockId(0), index: u32::MAX, switched: NodeId::UNKNOWN };
        (self.exits, self.joins) = (vec![unused; function.edges.len()], vec![Join::default(); function.blocks.len()]);
        let mut next_exits: Vec<u32> = function.blocks.iter().map(|block| block.successors.start).collect();
        for &to in &self.dominators.order {
            let predecessors = function.predecessors(to);
            self.joins[to.0 as usize].slots = self.graph.operands.len() as u32;
            let slots = predecessors.len() + self.phis(to).count() * (1 + 2 * predecessors.len());
            self.graph.operands.extend(std::iter::repeat_n(NodeId::EMPTY, slots));
            for (&from, index) in predecessors.iter().zip(0..).filter(|(from, _)| self.dominators.has(**from)) {
                let next = &mut next_exits[from.0 as usize];
                self.exits[*next as usize] = Exit { from, to, index, ..unused };
                *next += 1;
                self.joins[to.0 as usize].entries += u32::from(!self.dominators.dominates(to, from));
            }
        }
    }

    pub(super) fn phis(&self, block: BlockId) -> impl Iterator<Item = Phi> {
        let incoming = self.function.predecessors(block).len() as u32;
        let (first, size) = (self.joins[block.0 as usize].slots + incoming, 1 + 2 * incoming);
        let all = self.function.instructions(block).take_while(|&id| self.function.value(id).op == Op::Phi);
        all.filter(|&id| self.has_node(id)).zip(0..).map(move |(value, index)| {
            let start = first + index * size;
            Phi { value, operands: Span { start, end: start + size } }
        })
    }

    fn enter(&mut self, block: BlockId) {
        let (function, join) = (self.function, self.joins[block.0 as usize]);
        let first = ValueId(function.block(block).instructions.start);
        self.graph.blocks[block.0 as usize] = match join.entry {
            _ if block == BlockId(0) => NodeId::TRUE,
            Some(entry) => {
                self.learn_from(entry);
                self.graph.operands[(join.slots + entry.index) as usize]
            }
            None => {
                self.merge_conditions(block, join.entries);
                let edges = Span { start: join.slots, end: join.slots + function.predecessors(block).len() as u32 };
                self.push(Kind::Block, first, FactId::TRUE, edges)
            }
        };
        self.straight_from = if block == BlockId(0) { ValueId(0) } else { first };
        self.refresh_limits(block);
        self.joins[block.0 as usize].first_node = self.graph.nodes.len() as u32;
        for id in function.instructions(block).take_while(|&id| function.value(id).op == Op::Phi) {
            self.graph.understood[id.0 as usize] = self.has_node(id) || self.is_understood_without_node(id);
            self.settle(id, NodeId::UNKNOWN);
        }
        self.for_each_phi(block, |this, Phi { value, operands }| {
            this.site = value;
            this.graph.operands[operands.start as usize] = NodeId::UNKNOWN;
            let is_counter = function.operands_of(value).iter().any(|&next| this.step_of(value, next).is_some());
            let any = this.any_for(value);
            let node = this.push(Kind::Phi { is_counter }, value, any, operands);
            let node = this.with_fast_math(value, node);
            this.settle(value, node);
            this.note_induction(block, value);
        });
    }

    fn for_each_phi(&mut self, block: BlockId, mut visit: impl FnMut(&mut Self, Phi)) {
        let mut phis = std::mem::take(&mut self.phi_buffer);
        phis.extend(self.phis(block));
        phis.drain(..).for_each(|phi| visit(self, phi));
        self.phi_buffer = phis;
    }

    fn leave(&mut self, block: BlockId) {
        let function = self.function;
        self.site = function.terminator(block);
        let exits = function.block(block).successors.range();
        let exits = exits.start..exits.start + self.exits[exits].partition_point(|exit| exit.index != u32::MAX);
        if function.value(self.site).op == Op::Switch {
            self.split_cases(block, exits.clone());
        }
        for at in exits {
            let exit = self.exits[at];
            self.site = function.terminator(block);
            let (edge, goes_back) = (self.edge(exit), self.dominators.dominates(exit.to, block));
            let join = &mut self.joins[exit.to.0 as usize];
            // A loop's head runs if an edge from outside does.
            if !goes_back {
                self.graph.operands[(join.slots + exit.index) as usize] = edge;
                join.entry = (join.entries == 1).then_some(exit);
            }
            let merges = !goes_back && (2..=MOST_MERGED_EDGES).contains(&join.entries) && self.may_merge(exit);
            if merges || self.phis(exit.to).next().is_some() {
                let mark = self.scope.mark();
                self.learn_from(exit);
                if merges {
                    self.note_for_merge(exit, edge);
                }
                self.pass_values(exit, edge, goes_back);
                self.scope.rewind(mark);
            }
        }
    }

    /// The edge's conditions are in scope.
    fn pass_values(&mut self, exit: Exit, edge: NodeId, goes_back: bool) {
        self.for_each_phi(exit.to, |this, phi| {
            let at = (this.function.value(phi.value).operands.start + exit.index) as usize;
            let incoming = this.function.operands[at];
            let node = this.refreshed(incoming);
            this.graph.uses[at] = node;
            // A phi gains nothing from itself.
            if incoming != phi.value {
                this.graph.operands[phi.slot(exit.index)..][..2].copy_from_slice(&[edge, node]);
            }
        });
        if goes_back && self.counts_trips && self.function.predecessors(exit.to).len() == 2 {
            self.bound_counters(exit);
        }
    }

    /// The branch's condition, and its truth on this edge.
    fn condition(&self, exit: Exit) -> Option<(ValueId, bool)> {
        let terminator = self.function.terminator(exit.from);
        match (self.function.value(terminator).op, self.function.successors(exit.from)) {
            (Op::Branch, &[then, otherwise]) if then != otherwise => {
                Some((self.function.operands_of(terminator)[0], exit.to == then))
            }
            _ => None,
        }
    }

    fn edge(&mut self, exit: Exit) -> NodeId {
        let block = self.graph.blocks[exit.from.0 as usize];
        let (truth, condition) = match self.condition(exit) {
            Some((condition, truth)) => (Some(truth), self.scope.node(condition)),
            None if exit.switched == NodeId::UNKNOWN => return block,
            None => (None, exit.switched),
        };
        self.node_of_type(Kind::Edge(truth), self.site, FactId::TRUE, &[block, condition])
    }

    fn learn_from(&mut self, exit: Exit) {
        self.site = self.function.terminator(exit.from);
        if let Some((condition, truth)) = self.condition(exit) {
            self.learn(condition, truth);
        } else if exit.switched != NodeId::UNKNOWN {
            self.learn_node(self.function.operands_of(self.site)[0], exit.switched);
        }
    }

    /// Gives each edge of a switch the node for its value there.
    fn split_cases(&mut self, block: BlockId, exits: std::ops::Range<usize>) {
        let ([value, cases @ ..], [default, targets @ ..]) =
            (self.function.operands_of(self.site), self.function.successors(block))
        else {
            unreachable!("a switch has a value and a default");
        };
        let switched = self.scope.node(*value);
        if switched == NodeId::UNKNOWN {
            return;
        }
        let mut cases: Vec<_> = targets.iter().zip(cases).filter(|(to, _)| *to != default).collect();
        cases.sort_unstable_by_key(|(_, case)| self.literal(**case));
        let operands = |this: &Self, cases: &[(_, &ValueId)]| -> Vec<NodeId> {
            [switched].into_iter().chain(cases.iter().map(|(_, case)| this.scope.node(**case))).collect()
        };
        let otherwise = self.node(Kind::NoneOf, *value, &operands(self, &cases));
        cases.sort_by_key(|(to, _)| **to);
        for at in exits {
            let to = self.exits[at].to;
            let [first, end] = [to.0, to.0 + 1].map(|limit| cases.partition_point(|(to, _)| to.0 < limit));
            self.exits[at].switched = if to == *default {
                otherwise
            } else {
                self.node(Kind::OneOf, *value, &operands(self, &cases[first..end]))
            };
        }
    }
}
