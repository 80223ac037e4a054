//! Solves the equations, from "nothing runs" upwards.
//!
//! Only the nodes that are asked for are evaluated, each group of mutually dependent ones after those that it reads
//! (Tarjan, 1972). A node outside any cycle is evaluated once.

use super::graph::{Graph, Kind, NodeId};
use super::operation::Operation;
use super::store::{FactId, Store};

const UNSEEN: u32 = 0;
const SOLVED: u32 = u32::MAX;

/// A phi that is no counter grows this many times before it is widened.
const PLAIN_GROWTHS: u8 = 3;
/// After this many, it can be anything.
const MOST_GROWTHS: u8 = 10;
/// After this many sweeps of a cycle, so can every phi in it. That keeps the time linear.
const MOST_SWEEPS: u32 = 48;
const NARROWING_SWEEPS: u32 = 3;

#[derive(Default)]
pub struct Solver {
    /// For each node: unseen, solved, or its place on the stack, counted from 1.
    states: Vec<u32>,
    stack: Vec<NodeId>,
    path: Vec<Visit>,
    histories: Vec<History>,
    clock: u64,
}

struct Visit {
    node: NodeId,
    next_operand: u32,
    /// The lowest place on the stack that it reaches.
    lowest: u32,
}

#[derive(Clone, Copy, Default)]
struct History {
    evaluated_at: u64,
    changed_at: u64,
    growths: u8,
}

impl Solver {
    pub fn start(&mut self, graph: &Graph) {
        self.states.clear();
        self.states.extend(graph.nodes.iter().map(|node| if node.kind == Kind::Leaf { SOLVED } else { UNSEEN }));
        self.histories.clear();
    }

    /// Takes the graph's facts as they are.
    pub fn accept_all(&mut self) {
        self.states.fill(SOLVED);
    }

    #[inline]
    pub fn is_solved(&self, node: NodeId) -> bool {
        self.states[node.at()] == SOLVED
    }

    #[inline]
    pub fn solve(&mut self, graph: &mut Graph, store: &mut Store, root: NodeId) {
        if self.is_solved(root) {
            return;
        }
        self.enter(graph, root);
        while let Some(visit) = self.path.last_mut() {
            let Visit { node, next_operand, lowest } = *visit;
            if next_operand < graph.nodes[node.at()].operands.end {
                visit.next_operand += 1;
                let operand = graph.operands[next_operand as usize];
                match self.states[operand.at()] {
                    UNSEEN => self.enter(graph, operand),
                    place => visit.lowest = lowest.min(place),
                }
                continue;
            }
            self.path.pop();
            let place = self.states[node.at()];
            if lowest < place {
                let reader = self.path.last_mut().expect("a node that reaches lower has a reader");
                reader.lowest = reader.lowest.min(lowest);
            } else if lowest == SOLVED {
                graph.facts[node.at()] = graph.evaluate(node, store, |operand| graph.facts[operand.at()]);
                self.states[node.at()] = SOLVED;
                self.stack.pop();
            } else {
                let mut members = self.stack.split_off(place as usize - 1);
                members.sort_unstable();
                self.histories.resize(graph.nodes.len(), History::default());
                Cycle { members: &members, graph, store, histories: &mut self.histories, clock: &mut self.clock }
                    .solve();
                members.iter().for_each(|member| self.states[member.at()] = SOLVED);
            }
        }
    }

    #[inline]
    fn enter(&mut self, graph: &Graph, node: NodeId) {
        self.stack.push(node);
        self.states[node.at()] = self.stack.len() as u32;
        self.path.push(Visit { node, next_operand: graph.nodes[node.at()].operands.start, lowest: SOLVED });
    }
}

/// Nodes that all depend on each other, in the graph's order. Their facts start empty.
struct Cycle<'a> {
    members: &'a [NodeId],
    graph: &'a mut Graph,
    store: &'a mut Store,
    histories: &'a mut [History],
    clock: &'a mut u64,
}

impl Cycle<'_> {
    fn solve(&mut self) {
        let (mut has_guessed, mut has_guessed_at_copies) = (false, false);
        for sweep in 0.. {
            if sweep == MOST_SWEEPS {
                self.revisit_heads();
            }
            let has_changed = self.sweep(self.members, |cycle, head, old, new| {
                let (node, joined) = (cycle.graph.nodes[head.at()], cycle.store.join(old, new));
                let growths = &mut cycle.histories[head.at()].growths;
                *growths += u8::from(joined != old && old != FactId::EMPTY);
                let is_counter = node.kind == Kind::Phi { is_counter: true };
                let guess = match *growths {
                    _ if sweep >= MOST_SWEEPS => node.any,
                    _ if joined == old => return old,
                    0 => return joined,
                    1..=PLAIN_GROWTHS if !is_counter => return joined,
                    1..MOST_GROWTHS => {
                        let bound = cycle.graph.facts[cycle.graph.operands_of(head)[0].at()];
                        let wider = cycle.store.apply(Operation::Widen, [old, joined, old]);
                        let bounded = cycle.store.meet(bound, wider);
                        cycle.store.join(bounded, joined)
                    }
                    _ => node.any,
                };
                has_guessed = true;
                has_guessed_at_copies |= !is_counter;
                guess
            });
            if !has_changed {
                break;
            }
        }
        if has_guessed {
            self.narrow();
        }
        if has_guessed_at_copies {
            self.recompute_copies();
            self.narrow();
        }
    }

    /// Evaluates those of `nodes` whose operands have changed. `at_head` has the last word where an edge comes back.
    fn sweep(
        &mut self,
        nodes: &[NodeId],
        mut at_head: impl FnMut(&mut Self, NodeId, FactId, FactId) -> FactId,
    ) -> bool {
        let mut has_changed = false;
        for &node in nodes {
            let evaluated_at = self.histories[node.at()].evaluated_at;
            let is_newer = |operand: &NodeId| self.histories[operand.at()].changed_at >= evaluated_at;
            if !self.graph.operands_of(node).iter().any(is_newer) {
                continue;
            }
            let old = self.graph.facts[node.at()];
            let mut new = self.graph.evaluate(node, self.store, |operand| self.graph.facts[operand.at()]);
            if self.is_head(node) {
                new = at_head(self, node, old, new);
            }
            *self.clock += 1;
            self.histories[node.at()].evaluated_at = *self.clock;
            has_changed |= self.set(node, new);
        }
        has_changed
    }

    fn set(&mut self, node: NodeId, fact: FactId) -> bool {
        let is_new = std::mem::replace(&mut self.graph.facts[node.at()], fact) != fact;
        if is_new {
            self.histories[node.at()].changed_at = *self.clock;
        }
        is_new
    }

    /// Every cycle passes through a node that reads a later one.
    #[inline]
    fn is_head(&self, node: NodeId) -> bool {
        matches!(self.graph.nodes[node.at()].kind, Kind::Phi { .. } | Kind::Block)
            && self.graph.operands_of(node).iter().any(|&operand| operand >= node)
    }

    fn revisit_heads(&mut self) {
        for &node in self.members {
            if self.is_head(node) {
                self.histories[node.at()].evaluated_at = 0;
            }
        }
    }

    /// The facts hold by now, so whatever follows from them holds too.
    fn narrow(&mut self) {
        self.revisit_heads();
        for _ in 0..NARROWING_SWEEPS {
            if !self.sweep(self.members, |cycle, _, old, new| cycle.store.meet(old, new)) {
                break;
            }
        }
    }

    /// A guess that can go round a loop unchanged survives narrowing. So the nodes that only pass values on are solved
    /// again from nothing, with the others as they are (after Halbwachs and Henry, 2012).
    fn recompute_copies(&mut self) {
        let is_copy = |node: &NodeId| match self.graph.nodes[node.at()].kind {
            Kind::Apply(operation) => operation.is_copy(),
            kind => matches!(kind, Kind::Phi { .. } | Kind::NoneOf),
        };
        let copies: Vec<NodeId> = self.members.iter().copied().filter(is_copy).collect();
        let known: Vec<FactId> = copies.iter().map(|node| self.graph.facts[node.at()]).collect();
        for &node in &copies {
            (self.graph.facts[node.at()], self.histories[node.at()].evaluated_at) = (FactId::EMPTY, 0);
        }
        let has_settled =
            (0..MOST_SWEEPS).any(|_| !self.sweep(&copies, |cycle, _, old, new| cycle.store.join(old, new)));
        *self.clock += 1;
        for (&node, known) in copies.iter().zip(known) {
            let both = if has_settled { self.store.meet(known, self.graph.facts[node.at()]) } else { known };
            self.graph.facts[node.at()] = known;
            self.set(node, both);
        }
    }
}
