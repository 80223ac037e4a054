//! An instruction whose operands are made of one value is worked out for each case of that value.

use super::Lowering;
use super::instructions::plain;
use crate::engine::graph::NodeId;
use crate::engine::operation::Operation;
use soundbits_llvm::ir::{Binary, Cast, Op, Scalar, ValueId, VectorLength};

/// How many instructions lie at most between an operand and the value that is shared.
const DEPTH: u32 = 2;

impl Lowering<'_> {
    /// `node` is that of the instruction `id`, as it is without cases.
    pub(super) fn by_cases(&mut self, id: ValueId, node: NodeId) -> NodeId {
        let (value, operands) = (self.function.value(id), self.function.operands_of(id));
        let (Op::Binary(_) | Op::Compare(_), &[a, b]) = (value.op, operands) else { return node };
        let is_integer =
            |side| self.has_node(side) && matches!(self.function.value(side).ty.scalar, Scalar::Integer(_));
        if a == b || self.is_constant(a) || self.is_constant(b) || !is_integer(a) {
            return node;
        }
        let tested = [(a, b), (b, a)].into_iter().find_map(|(side, other)| {
            let condition = self.condition_in(side)?;
            self.shared(condition, other, |op| matches!(op, Op::Binary(_) | Op::Cast(_) | Op::Compare(_)))
                .and(Some(condition))
        });
        match (tested, is_bitwise(value.op).then(|| self.shared(a, b, is_bitwise)).flatten()) {
            (Some(condition), _) => self.by_condition(id, node, condition),
            (None, Some(word)) => self.by_each_bit(id, node, word),
            (None, None) => node,
        }
    }

    /// The truth value that `value` is, or is extended from.
    fn condition_in(&self, value: ValueId) -> Option<ValueId> {
        let condition = match self.function.value(value).op {
            Op::Cast(Cast::Zext | Cast::Sext) => self.function.operands_of(value)[0],
            _ => value,
        };
        let ty = self.function.value(condition).ty;
        (ty.scalar == Scalar::Integer(1) && ty.lanes == VectorLength::None && self.is_stable(condition))
            .then_some(condition)
    }

    /// A value that both are made of, by instructions that are `followed`, and that is the same at all its uses.
    fn shared(&self, a: ValueId, b: ValueId, followed: fn(Op) -> bool) -> Option<ValueId> {
        let is_in_b = |part| self.is_stable(part) && self.find_part(b, DEPTH, followed, &|it| it == part).is_some();
        self.find_part(a, DEPTH, followed, &is_in_b)
    }

    fn find_part(
        &self,
        value: ValueId,
        depth: u32,
        followed: fn(Op) -> bool,
        is_wanted: &dyn Fn(ValueId) -> bool,
    ) -> Option<ValueId> {
        match () {
            () if self.is_constant(value) => None,
            () if is_wanted(value) => Some(value),
            () if depth == 0 || !followed(self.function.value(value).op) => None,
            () => self
                .function
                .operands_of(value)
                .iter()
                .find_map(|&it| self.find_part(it, depth - 1, followed, is_wanted)),
        }
    }

    /// So `x < 20 && x > 70` is false: the second part is worked out again where the first holds.
    fn by_condition(&mut self, id: ValueId, node: NodeId, condition: ValueId) -> NodeId {
        let [then, otherwise] = [true, false].map(|truth| {
            let mark = self.scope.mark();
            self.learn(condition, truth);
            self.function.operands_of(id).iter().for_each(|&operand| _ = self.refreshed(operand));
            let again = self.instruction(id).unwrap_or(node);
            self.scope.rewind(mark);
            again
        });
        let either = self.apply(Operation::Select, id, &[self.scope.node(condition), then, otherwise]);
        self.apply(Operation::MEET, id, &[node, either])
    }

    /// So `x | ~x` is all ones: each bit of the result is as it would be if `word` were all zeros, or all ones.
    fn by_each_bit(&mut self, id: ValueId, node: NodeId, word: ValueId) -> NodeId {
        let [clear, set] = [0, u64::MAX].map(|bits| {
            let fact = self.store.constant(self.function.value(id).ty.scalar, bits);
            let leaf = self.leaf(fact);
            self.with_replaced(id, id, DEPTH + 1, (word, leaf))
        });
        self.apply(Operation::EitherBit, id, &[node, clear, set])
    }

    /// A node about `id` for the bitwise expression `value`, with another node for one of its parts.
    fn with_replaced(&mut self, id: ValueId, value: ValueId, depth: u32, (part, node): (ValueId, NodeId)) -> NodeId {
        match (self.function.value(value).op, self.function.operands_of(value)) {
            _ if value == part => node,
            (whole @ Op::Binary(op), &[a, b]) if depth > 0 && is_bitwise(whole) && !self.is_constant(value) => {
                let operands = [a, b].map(|operand| self.with_replaced(id, operand, depth - 1, (part, node)));
                self.apply(plain(op), id, &operands)
            }
            _ => self.scope.node(value),
        }
    }
}

fn is_bitwise(op: Op) -> bool {
    matches!(op, Op::Binary(Binary::And | Binary::Or | Binary::Xor))
}
