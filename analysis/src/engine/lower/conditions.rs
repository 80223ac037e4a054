//! What a condition says of the values that it is made from.
//!
//! A branch or an assume on undef or poison is undefined behaviour. So past one, the operands of its comparison are not
//! poison, and the comparison holds whichever bits an undef among them takes.

use soundbits_domain::{Bits128, KnownBits, Word};

use super::Lowering;
use crate::Fact;
use crate::engine::graph::NodeId;
use crate::engine::identities::UNDONE;
use crate::engine::operation::Operation;
use crate::engine::rules::Integer;
use soundbits_llvm::ir::{Binary, Cast, Flags, Intrinsic, Op, Predicate, Scalar, ValueId, VectorLength};

/// The steps that one condition is taken apart in.
const FUEL: u32 = 48;
/// How many operations back from a comparison its consequences are followed.
const BACKWARD_STEPS: u32 = 3;
/// How many of the instructions before an assume are computed again with it.
const REVISITED: u32 = 12;
/// How far before an assume the parts of its condition are told from other values.
const LONGEST_CHAIN: usize = 24;

impl Lowering<'_> {
    pub(super) fn learn(&mut self, condition: ValueId, truth: bool) {
        self.fuel = FUEL;
        self.take_apart(condition, truth);
    }

    /// `node` is a better one for `value`, which is not poison.
    pub(super) fn learn_node(&mut self, value: ValueId, node: NodeId) {
        self.fuel = FUEL;
        self.refine(value, node, BACKWARD_STEPS);
    }

    /// An assume that is sure to be reached also holds at the definitions before it.
    pub(super) fn assume(&mut self, id: ValueId) {
        let (mark, operands) = (self.scope.mark(), self.function.operands_of(id));
        match self.function.value(id).op {
            Op::Intrinsic(Intrinsic::Assume) => self.learn(operands[0], true),
            _ => self.assume_aligned(operands),
        }
        for earlier in self.straight_from.0.max(id.0.saturating_sub(REVISITED))..id.0 {
            self.refreshed(ValueId(earlier));
        }
        for (value, node) in self.scope.refined_since(mark) {
            // The node of a call to `*.with.overflow` is a mark, and no fact about it.
            if self.checked_operation(value).is_some() {
                continue;
            }
            // The parts of the condition itself keep their facts, or they would look redundant.
            let is_part = self.usage[value.0 as usize].count == 1 && self.feeds(value, id) || self.is_truth(value);
            if (self.straight_from..id).contains(&value) && (!is_part || value.0 < self.function.arguments) {
                self.graph.definitions[value.0 as usize] = node;
            }
        }
    }

    /// Whether the condition of `assume` may be computed from `value`.
    fn feeds(&self, value: ValueId, assume: ValueId) -> bool {
        let mut chain = vec![assume];
        for earlier in (self.straight_from.0.max(value.0)..assume.0).rev().take(LONGEST_CHAIN).map(ValueId) {
            if chain.iter().any(|&user| self.function.operands_of(user).contains(&earlier)) {
                chain.push(earlier);
            }
        }
        chain.contains(&value) || assume.0.saturating_sub(value.0) as usize > LONGEST_CHAIN
    }

    fn assume_aligned(&mut self, operands: &[ValueId]) {
        let (pointer, offset) = (operands[0], operands.get(2).map_or(Some(0), |&offset| self.literal(offset)));
        let alignment = self.literal(operands[1]).filter(|alignment| alignment.is_power_of_two());
        if let (Some(alignment), Some(0), Scalar::Pointer(width)) =
            (alignment, offset, self.function.value(pointer).ty.scalar)
            && self.scope.node(pointer) != NodeId::UNKNOWN
        {
            let zeros = Bits128::from_u128(width, alignment - 1);
            let aligned = self.store.add(Fact::Integer(Integer::from_part(KnownBits::any(width).with_zeros(zeros))));
            let aligned = self.store.apply(Operation::Reduce, [aligned; 3]);
            let aligned = self.leaf(aligned);
            let node = self.apply(Operation::MEET, pointer, &[self.scope.node(pointer), aligned]);
            self.scope.refine(pointer, node);
        }
    }

    fn is_truth(&self, value: ValueId) -> bool {
        self.function.value(value).ty.scalar == Scalar::Integer(1)
    }

    fn has_fuel(&mut self) -> bool {
        self.fuel = self.fuel.saturating_sub(1);
        self.fuel > 0
    }

    fn take_apart(&mut self, condition: ValueId, truth: bool) {
        let value = self.function.value(condition);
        if self.is_constant(condition) || value.ty.lanes != VectorLength::None || !self.has_fuel() {
            return;
        }
        let node = if truth { NodeId::TRUE } else { NodeId::FALSE };
        self.scope.refine(condition, node);
        match (value.op, self.function.operands_of(condition)) {
            (Op::Compare(predicate), &[a, b]) => {
                let predicate = if truth { predicate } else { predicate.negated() };
                self.compare(predicate, a, b);
                if value.flags.contains(Flags::SAMESIGN) && predicate.with_other_sign() != predicate {
                    self.compare(predicate.with_other_sign(), a, b);
                }
            }
            (Op::Binary(Binary::And), &[a, b]) => self.connective(truth, [a, b], truth),
            (Op::Binary(Binary::Or), &[a, b]) => self.connective(!truth, [a, b], truth),
            (Op::Select, &[a, b, no]) if self.literal(no) == Some(0) => self.connective(truth, [a, b], truth),
            (Op::Select, &[a, yes, b]) if self.literal(yes) == Some(1) => self.connective(!truth, [a, b], truth),
            (Op::Binary(Binary::Xor), &[a, yes]) if self.literal(yes) == Some(1) => self.take_apart(a, !truth),
            (Op::Intrinsic(Intrinsic::Expect), &[a, ..]) => self.take_apart(a, truth),
            (Op::Freeze, &[a]) if self.definedness[a.0 as usize].is_empty() => self.take_apart(a, truth),
            (Op::ExtractValue, &[call, field]) if self.literal(field) == Some(1) => self.check_overflow(call, node),
            _ => self.look_back(condition, node, BACKWARD_STEPS),
        }
        self.scope.mark_current(condition);
    }

    /// Both of `parts` have this truth, or else one of them does.
    fn connective(&mut self, is_both: bool, parts: [ValueId; 2], truth: bool) {
        if is_both {
            return parts.into_iter().for_each(|part| self.take_apart(part, truth));
        }
        let [first, second] = parts.map(|part| {
            let mark = self.scope.mark();
            self.take_apart(part, truth);
            let refined = self.scope.refined_since(mark);
            self.scope.rewind(mark);
            refined
        });
        for (value, node) in first {
            if let Some(&(_, other)) = second.iter().find(|(also, _)| *also == value)
                && self.function.value(value).ty.lanes == VectorLength::None
                && self.has_node(value)
            {
                let either = self.apply(Operation::Join, value, &[node, other]);
                self.scope.refine(value, either);
            }
        }
    }

    fn compare(&mut self, predicate: Predicate, a: ValueId, b: ValueId) {
        let nodes = [a, b].map(|side| self.refreshed(side));
        if self.width_of(a).is_none() {
            return;
        }
        let sides = [(a, predicate, b, nodes), (b, predicate.swapped(), a, [nodes[1], nodes[0]])];
        for (value, predicate, other, operands) in sides {
            if !self.is_constant(value) {
                self.scope.relate(value, predicate, other);
            }
            if !self.is_constant(value) && !nodes.contains(&NodeId::UNKNOWN) {
                let operands = [self.scope.node(value), operands[1]];
                let node = self.apply(Operation::Assume(predicate), value, &operands);
                self.refine(value, node, BACKWARD_STEPS);
            }
        }
    }

    fn refine(&mut self, value: ValueId, node: NodeId, steps: u32) {
        if !self.is_constant(value) {
            self.scope.refine(value, node);
            self.look_back(value, node, steps);
            // What its operands have learnt from it is no news to it.
            self.scope.mark_current(value);
        }
    }

    /// Learns about the operands of `value` from its better node.
    fn look_back(&mut self, value: ValueId, result: NodeId, steps: u32) {
        let (definition, operands) = (self.function.value(value), self.function.operands_of(value));
        let flags = definition.flags;
        match (definition.op, operands) {
            _ if steps == 0 || !self.has_fuel() => {}
            _ if let Some((step, a, b)) = self.reversible_step(value) => {
                let sides = [(a, b, false), (b.unwrap_or(a), Some(a), true)];
                for (side, other, is_second) in sides.into_iter().take(1 + usize::from(b.is_some())) {
                    let other = match other {
                        Some(other) => self.refreshed(other),
                        None => self.constant(self.function.value(a).ty.scalar, 0),
                    };
                    if matches!(self.function.value(side).ty.scalar, Scalar::Float(_)) {
                        self.refine_by(Operation::FloatOperand(step, is_second), side, &[other, result], steps);
                    }
                }
            }
            (Op::Binary(op), &[a, b]) if UNDONE.contains(&op) => {
                self.refine_by(Operation::LeftOperand(op, flags), a, &[self.scope.node(b), result], steps);
                match op {
                    Binary::Add | Binary::Xor | Binary::And | Binary::Or => {
                        self.refine_by(Operation::LeftOperand(op, flags), b, &[self.scope.node(a), result], steps);
                    }
                    _ => {}
                }
            }
            (Op::Cast(cast @ (Cast::Zext | Cast::Sext | Cast::Trunc)), &[a]) => {
                self.refine_by(Operation::CastOperand(cast, flags), a, &[result], steps);
            }
            (Op::Cast(Cast::PtrToInt), &[a]) if self.width_of(a) == self.width_of(value) => {
                self.refine_by(Operation::MEET, a, &[result], steps);
            }
            (Op::Intrinsic(Intrinsic::Expect), &[a, ..]) => self.refine_by(Operation::MEET, a, &[result], steps),
            (Op::Intrinsic(Intrinsic::Ctpop), &[a]) => self.refine_by(Operation::AssumeOnes, a, &[result], steps),
            _ => {}
        }
    }

    /// `operation` takes the node of `value`, and then `others`.
    fn refine_by(&mut self, operation: Operation, value: ValueId, others: &[NodeId], steps: u32) {
        let operands = [self.scope.node(value), others[0], others[others.len() - 1]];
        if !self.is_constant(value) && operands[0] != NodeId::UNKNOWN {
            let node = self.apply(operation, value, &operands[..=others.len()]);
            self.refine(value, node, steps - 1);
        }
    }

    /// Without overflow, the call's first field, which may have been taken out already, is an exact result.
    fn check_overflow(&mut self, call: ValueId, overflows: NodeId) {
        let (Some((op, flag)), &[a, b]) = (self.checked_operation(call), self.function.operands_of(call)) else {
            return;
        };
        for (side, other, is_second) in [(a, b, false), (b, a, true)] {
            self.refine_by(Operation::Checked(op, flag, is_second), side, &[self.scope.node(other), overflows], 2);
        }
        if overflows == NodeId::FALSE {
            self.scope.refine(call, NodeId::FALSE);
            if let Some(&field) = self.first_fields.get(&call) {
                self.recompute(field);
            }
        }
    }
}
