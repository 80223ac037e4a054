//! An instruction whose operands are made of one value is worked out for each case of that value.

use arrayvec::ArrayVec;

use super::Lowering;
use super::instructions::plain;
use crate::engine::graph::NodeId;
use crate::engine::operation::Operation;
use soundbits_llvm::ir::{Binary, Cast, Op, Scalar, ValueId};

/// How many instructions lie at most between an operand and the value that is shared.
const DEPTH: u32 = 2;
/// A bitwise expression is split on so many of its operands at most, and has no more than the second.
const MOST_SPLITS: usize = 3;
const MOST_LEAVES: usize = 2 << DEPTH;

impl Lowering<'_> {
    /// `node` is that of the instruction `id`, as it is without cases.
    pub(super) fn by_cases(&mut self, id: ValueId, node: NodeId) -> NodeId {
        let (value, operands) = (self.function.value(id), self.function.operands_of(id));
        let (Op::Binary(_) | Op::Compare(_) | Op::Intrinsic(_), &[a, b]) = (value.op, operands) else { return node };
        if a == b || self.is_constant(a) || self.is_constant(b) || self.function.value(a).ty.integer_width().is_none() {
            return node;
        }
        let tested = [(a, b), (b, a)].into_iter().find_map(|(side, other)| {
            let condition = self.condition_in(side)?;
            let followed = |op| {
                matches!(
                    op,
                    Op::Binary(_)
                        | Op::Cast(_)
                        | Op::Compare(_)
                        | Op::Float(_)
                        | Op::Select
                        | Op::ExtractValue
                        | Op::Intrinsic(_)
                )
            };
            self.shared(condition, other, followed).and(Some(condition))
        });
        let node = tested.map_or(node, |condition| self.by_condition(id, node, condition));
        if is_bitwise(value.op) { self.by_each_bit(id, node) } else { node }
    }

    /// The truth value that `value` is, or is extended from or chosen by.
    fn condition_in(&self, value: ValueId) -> Option<ValueId> {
        let is_truth = |it: &ValueId| self.function.value(*it).ty == Scalar::Integer(1).into() && self.is_stable(*it);
        let is_made_of_one = matches!(self.function.value(value).op, Op::Cast(Cast::Zext | Cast::Sext) | Op::Select);
        Some(value)
            .filter(is_truth)
            .or_else(|| is_made_of_one.then(|| self.function.operands_of(value)[0]).filter(is_truth))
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

    /// So `x | ~x` is all ones: each bit of the result is as it would be if each repeated word were all zeros, or all ones.
    fn by_each_bit(&mut self, id: ValueId, node: NodeId) -> NodeId {
        let mut leaves = ArrayVec::new();
        self.gather_leaves(id, DEPTH + 1, &mut leaves);
        let is_second = |at: usize| leaves[..at].iter().filter(|&&it| it == leaves[at]).count() == 1;
        let repeated = (0..leaves.len()).filter(|&at| is_second(at)).map(|at| leaves[at]);
        let words: ArrayVec<_, MOST_SPLITS> =
            repeated.filter(|&it| self.is_stable(it) && !self.is_constant(it)).take(MOST_SPLITS).collect();
        if words.is_empty() {
            return node;
        }
        let (any, ty) = (self.anything(id), self.function.value(id).ty.scalar);
        let fills = [0, u128::MAX].map(|bits| self.constant(ty, bits));
        let either = (0..1 << words.len()).fold(None, |so_far, case: usize| {
            let fill = |value| words.iter().position(|&word| word == value).map(|at| fills[case >> at & 1]);
            let result = self.with_replaced(id, id, DEPTH + 1, &fill);
            Some(so_far.map_or(result, |so_far| self.apply(Operation::EitherBit, id, &[any, so_far, result])))
        });
        self.apply(Operation::MEET, id, &[node, either.unwrap_or(any)])
    }

    /// The operation and the operands of `value`, if it is a bitwise instruction and there is `depth` left.
    fn bitwise_parts(&self, value: ValueId, depth: u32) -> Option<(Binary, [ValueId; 2])> {
        match (self.function.value(value).op, self.function.operands_of(value)) {
            (whole @ Op::Binary(op), &[a, b]) if depth > 0 && is_bitwise(whole) => Some((op, [a, b])),
            _ => None,
        }
    }

    fn gather_leaves(&self, value: ValueId, depth: u32, leaves: &mut ArrayVec<ValueId, MOST_LEAVES>) {
        match self.bitwise_parts(value, depth) {
            Some((_, operands)) => operands.into_iter().for_each(|it| self.gather_leaves(it, depth - 1, leaves)),
            None => leaves.push(value),
        }
    }

    /// A node about `id` for the bitwise expression `value`, with other nodes for some of its parts.
    fn with_replaced(
        &mut self,
        id: ValueId,
        value: ValueId,
        depth: u32,
        fill: &dyn Fn(ValueId) -> Option<NodeId>,
    ) -> NodeId {
        match (fill(value), self.bitwise_parts(value, depth)) {
            (None, Some((op, operands))) => {
                let operands = operands.map(|operand| self.with_replaced(id, operand, depth - 1, fill));
                self.apply(plain(op), id, &operands)
            }
            (node, _) => node.unwrap_or(self.scope.node(value)),
        }
    }
}

fn is_bitwise(op: Op) -> bool {
    matches!(op, Op::Binary(Binary::And | Binary::Or | Binary::Xor))
}
