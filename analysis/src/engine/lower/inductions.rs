//! A loop that tests its counter at the end has that order at its head too, if it had it on entry.

use arrayvec::ArrayVec;
use soundbits_llvm::ir::{BlockId, Flags, Op, Predicate, ValueId};

use super::Lowering;
use crate::engine::graph::NodeId;
use crate::engine::operation::Operation;

/// How a phi compares with a `limit` from outside its loop, wherever neither is poison.
#[derive(Clone)]
pub struct Induction {
    pub limit: ValueId,
    /// Each holds if its node is true.
    pub orders: ArrayVec<(Predicate, NodeId), 2>,
}

impl Lowering<'_> {
    /// The loop's `head` has just been entered.
    pub(super) fn note_induction(&mut self, head: BlockId, phi: ValueId) {
        if let Some(induction) = self.induction(head, phi) {
            self.inductions.insert(phi, induction);
        }
    }

    fn induction(&mut self, head: BlockId, phi: ValueId) -> Option<Induction> {
        let function = self.function;
        let (predecessors @ [_, _], incoming) = (function.predecessors(head), function.operands_of(phi)) else {
            return None;
        };
        let back =
            predecessors.iter().position(|&from| self.dominators.has(from) && self.dominators.dominates(head, from))?;
        let (start, next, end) = (incoming[1 - back], incoming[back], function.terminator(predecessors[back]));
        let (Op::Branch, &[then, otherwise], &[test]) =
            (function.value(end).op, function.successors(predecessors[back]), function.operands_of(end))
        else {
            return None;
        };
        let (Op::Compare(predicate), &[a, b]) = (function.value(test).op, function.operands_of(test)) else {
            return None;
        };
        let predicate = if then == head { predicate } else { predicate.negated() };
        let (predicate, limit) =
            if a == next { (predicate, b) } else { (b == next).then_some((predicate.swapped(), a))? };
        if then == otherwise
            || self.is_constant(limit)
            || !self.comes_before(limit, head)
            || function.value(phi).ty.integer_width().is_none()
        {
            return None;
        }
        // A counter that goes up by one stays below the limit until it is equal to it.
        let goes_up = self
            .step_of(phi, next)
            .is_some_and(|(step, is_subtracted)| !is_subtracted && self.literal(step) == Some(1));
        let orders: &[_] = match predicate {
            Predicate::Ne if goes_up => &[Predicate::Ult, Predicate::Slt],
            Predicate::Ne | Predicate::Eq => return None,
            _ => &[predicate],
        };
        let on_entry = |&predicate: &Predicate| {
            let sides = [start, limit].map(|side| self.refreshed(side));
            let plain = self.apply(Operation::Compare(predicate, Flags::empty()), test, &sides);
            (predicate, self.by_order(test, plain, predicate, [start, limit]))
        };
        Some(Induction { limit, orders: orders.iter().map(on_entry).collect() })
    }
}
