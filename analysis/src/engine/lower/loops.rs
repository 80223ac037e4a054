//! Bounds a loop's counters by how often it can go round.

use super::Lowering;
use super::control::{Exit, Phi};
use crate::engine::graph::{Kind, NodeId};
use crate::engine::operation::Operation;
use soundbits_llvm::ir::{Binary, BlockId, Flags, Op, Predicate, Scalar, ValueId, VectorLength};

/// How many conditions inside a loop are looked past, for what was known of a value before it.
const MOST_SKIPPED: usize = 16;

const SUB: Operation = Operation::Binary(Binary::Sub, Flags::empty());

/// A phi that the loop's one back edge changes by the same step each time.
struct Counter {
    phi: Phi,
    next: ValueId,
    start: NodeId,
    step: NodeId,
    /// The last value that the phi can take, if the loop ends when it gets there.
    last: Option<NodeId>,
}

impl Lowering<'_> {
    /// What `next` adds to `phi`, and whether it is subtracted instead.
    pub(super) fn step_of(&self, phi: ValueId, next: ValueId) -> Option<(ValueId, bool)> {
        match (self.function.value(next).op, self.function.operands_of(next)) {
            (Op::Binary(Binary::Add), &[same, step] | &[step, same]) if same == phi => Some((step, false)),
            (Op::Binary(Binary::Sub), &[same, step]) if same == phi => Some((step, true)),
            _ => None,
        }
    }

    /// Brings up to date what a loop's head and its latch compare with, before the loop starts.
    pub(super) fn refresh_limits(&mut self, head: BlockId) {
        let function = self.function;
        let &[first, second] = function.predecessors(head) else { return };
        let Some(latch) = [first, second].into_iter().find(|&from| self.dominators.dominates(head, from)) else {
            return;
        };
        let conditions =
            [head, latch].into_iter().filter_map(|block| function.operands_of(function.terminator(block)).first());
        for &side in conditions.flat_map(|&condition| function.operands_of(condition).iter().take(2)) {
            if self.comes_before(side, head) {
                self.refreshed(side);
            }
        }
    }

    /// Whether the value is there already whenever the block is entered.
    pub(super) fn comes_before(&self, value: ValueId, block: BlockId) -> bool {
        let is_instruction = value.0 >= self.function.arguments && !self.is_constant(value);
        let home = self.usage[value.0 as usize].block();
        !is_instruction || home != block && self.dominators.dominates(home, block)
    }

    /// The conditions of the back edge are in scope. The head has one other predecessor.
    pub(super) fn bound_counters(&mut self, back: Exit) {
        let phis: Vec<Phi> = self.phis(back.to).collect();
        let counters: Vec<Counter> = phis.into_iter().filter_map(|phi| self.counter(phi, back)).collect();
        // A counter that was compared is not poison, so its fact on this edge tells how often the edge is taken.
        let tested = |counter: &Counter| {
            [counter.next, counter.phi.value].into_iter().find(|&value| self.scope.relations(value).next().is_some())
        };
        let candidates = counters.iter().filter_map(|counter| Some((counter, tested(counter)?)));
        let leader = candidates.min_by_key(|(counter, _)| counter.last.is_none());
        let trips = leader.map(|(counter, tested)| {
            let (any, operands) = (self.store.any(Scalar::Integer(64)), [self.scope.node(tested), counter.step]);
            (counter.phi.value, self.node_of_type(Kind::Apply(Operation::Trips), tested, any, &operands))
        });
        for &Counter { phi, next, start, step, last } in &counters {
            let by_last = last.map(|last| self.apply(Operation::CountTo, phi.value, &[start, last, step]));
            let by_trips = trips.filter(|&(leader, _)| leader != phi.value);
            let by_trips = by_trips.map(|(_, trips)| self.apply(Operation::Advance, phi.value, &[start, step, trips]));
            let bounds = [by_last, by_trips, self.limit(next, back.to)].into_iter().flatten();
            // If the back edge is never taken, all that a bound rests on may be empty or poison.
            if let Some(bound) = bounds.reduce(|a, b| self.apply(Operation::MEET, phi.value, &[a, b])) {
                self.graph.operands[phi.operands.start as usize] =
                    self.apply(Operation::Join, phi.value, &[start, bound]);
            }
        }
    }

    /// All that a comparison lets round the loop. Widening then stops there, short of where the next step would wrap.
    fn limit(&mut self, next: ValueId, head: BlockId) -> Option<NodeId> {
        let orders = self.scope.relations(next).filter(|&(predicate, _)| predicate != Predicate::Ne);
        let (predicate, limit) =
            orders.filter_map(|(predicate, other)| Some((predicate, self.before_loop(other, head)?))).last()?;
        let anything = self.anything(next);
        Some(self.apply(Operation::Assume(predicate), next, &[anything, limit]))
    }

    fn counter(&mut self, phi: Phi, back: Exit) -> Option<Counter> {
        let next = self.function.operands_of(phi.value)[back.index as usize];
        let (step, is_subtracted) = self.step_of(phi.value, next)?;
        let ty = self.function.value(phi.value).ty;
        if ty.lanes != VectorLength::None || !self.is_stable(step) {
            return None;
        }
        let mut step = self.before_loop(step, back.to)?;
        if is_subtracted {
            let zero = self.constant(ty.scalar, 0);
            step = self.apply(SUB, phi.value, &[zero, step]);
        }
        let unequal_to = |this: &Self, value| {
            let mut unequal = this.scope.relations(value).filter(|&(predicate, _)| predicate == Predicate::Ne);
            unequal.find_map(|(_, other)| this.before_loop(other, back.to))
        };
        let last = match unequal_to(self, next) {
            Some(limit) => Some(self.apply(SUB, phi.value, &[limit, step])),
            None => unequal_to(self, phi.value),
        };
        Some(Counter { phi, next, start: self.graph.operands[phi.slot(1 - back.index) + 1], step, last })
    }

    /// The node for `value` when the loop is entered, unless the loop computes it.
    fn before_loop(&self, value: ValueId, head: BlockId) -> Option<NodeId> {
        if !self.comes_before(value, head) {
            return None;
        }
        let refined_from = |&node: &NodeId| match self.graph.nodes[node.at()].kind {
            Kind::Apply(Operation::Assume(_) | Operation::LeftOperand(..) | Operation::CastOperand(..)) => {
                Some(self.graph.operands_of(node)[0])
            }
            _ => None,
        };
        let mut earlier = std::iter::successors(Some(self.scope.node(value)), refined_from).take(MOST_SKIPPED);
        let on_entry = earlier.find(|node| node.0 < self.joins[head.0 as usize].first_node);
        Some(on_entry.unwrap_or(self.graph.definitions[value.0 as usize]))
    }
}
