//! Sums of multiples, modulo the width. Where terms meet, what is left says more than the parts: `(x + y) - x` is `y`.

use arrayvec::ArrayVec;
use soundbits_domain::{Bits128, Word};
use soundbits_llvm::ir::{Binary, Cast, Flags, Intrinsic, Op, Predicate, Scalar, ValueId};

use super::Lowering;
use super::instructions::plain;
use crate::engine::graph::NodeId;
use crate::engine::operation::Operation;

/// How many instructions deep a sum is taken apart, and two values are compared.
const DEPTH: u32 = 4;
const COMPARED_DEPTH: u32 = 2;
const MOST_TERMS: usize = 8;

struct Sum {
    constant: Bits128,
    terms: ArrayVec<(ValueId, Bits128), MOST_TERMS>,
    /// Whether some value came in twice.
    has_met: bool,
}

impl Lowering<'_> {
    /// Whether the two have the same bits wherever neither is poison.
    pub(super) fn are_same(&self, a: ValueId, b: ValueId) -> bool {
        self.are_alike(a, b, COMPARED_DEPTH) || self.scope.relations(a).any(|relation| relation == (Predicate::Eq, b))
    }

    /// Whether they are computed in the same way from the same values.
    pub(super) fn are_alike(&self, a: ValueId, b: ValueId, depth: u32) -> bool {
        use Binary::{Add, And, Mul, Or, Xor};
        use Intrinsic::{Smax, Smin, UaddSat, Umax, Umin};
        let [first, second] = [a, b].map(|value| self.function.value(value));
        if a == b || first.op != second.op || first.ty != second.ty || depth == 0 {
            return a == b && self.is_stable(a);
        }
        let commutes = matches!(
            first.op,
            Op::Binary(Add | Mul | And | Or | Xor) | Op::Intrinsic(Umin | Umax | Smin | Smax | UaddSat)
        );
        let is_function =
            matches!(first.op, Op::Binary(_) | Op::Cast(_) | Op::Compare(_) | Op::Intrinsic(_) | Op::Offset);
        let [ours, theirs] = [a, b].map(|value| self.function.operands_of(value));
        let is_alike = |(&x, &y): (&ValueId, &ValueId)| self.are_alike(x, y, depth - 1);
        is_function
            && !first.flags.intersects(Flags::NSZ | Flags::REWRITABLE)
            && ours.len() == theirs.len()
            && (ours.iter().zip(theirs).all(is_alike) || commutes && ours.iter().zip(theirs.iter().rev()).all(is_alike))
    }

    /// `node` is that of the sum or difference `id`, from its two operands.
    pub(super) fn by_cancelling(&mut self, id: ValueId, node: NodeId) -> NodeId {
        let has_literal = self.function.operands_of(id).iter().any(|&operand| self.literal(operand).is_some());
        let rest = if has_literal { None } else { self.rest(id, &[(id, 1)]) };
        rest.map_or(node, |rest| self.apply(Operation::MEET, id, &[node, rest]))
    }

    /// `node` is that of the comparison `id`, from its two operands.
    pub(super) fn by_difference(
        &mut self,
        id: ValueId,
        node: NodeId,
        predicate: Predicate,
        [a, b]: [ValueId; 2],
    ) -> NodeId {
        let is_fixed = self.literal(a).is_some() || self.literal(b).is_some();
        let Some(rest) = (!is_fixed).then(|| self.rest(id, &[(a, 1), (b, u128::MAX)])).flatten() else { return node };
        let zero = self.constant(self.function.value(a).ty.scalar, 0);
        let is_zero = self.apply(Operation::Compare(Predicate::Eq, Flags::empty()), id, &[rest, zero]);
        let [if_equal, if_unequal] = match predicate {
            Predicate::Eq => [NodeId::TRUE, NodeId::FALSE],
            Predicate::Ne => [NodeId::FALSE, NodeId::TRUE],
            Predicate::Ule | Predicate::Uge | Predicate::Sle | Predicate::Sge => [NodeId::TRUE, node],
            _ => [NodeId::FALSE, node],
        };
        let either = self.apply(Operation::Select, id, &[is_zero, if_equal, if_unequal]);
        self.apply(Operation::MEET, id, &[node, either])
    }

    /// A node about `id` for the sum of these multiples, if some of their terms meet.
    fn rest(&mut self, id: ValueId, multiples: &[(ValueId, u128)]) -> Option<NodeId> {
        let zero = Bits128::from_u128(self.width_of(multiples[0].0)?, 0);
        let mut sum = Sum { constant: zero, terms: ArrayVec::new(), has_met: false };
        multiples
            .iter()
            .try_for_each(|&(value, factor)| self.add(&mut sum, value, zero.wide_constant(factor), DEPTH))?;
        sum.terms.retain(|(_, factor)| !factor.is_zero());
        if !sum.has_met || sum.terms.iter().any(|&(value, _)| !self.has_node(value)) {
            return None;
        }
        let ty = Scalar::Integer(zero.width());
        let (any, start) = (self.store.any(ty), self.constant(ty, sum.constant.unsigned()));
        Some(sum.terms.into_iter().fold(start, |so_far, (value, factor)| {
            let (op, factor) = if factor.is_negative() { (Binary::Sub, -factor) } else { (Binary::Add, factor) };
            let mut term = self.scope.node(value);
            if factor != factor.one() {
                let factor = self.constant(ty, factor.unsigned());
                term = self.typed(plain(Binary::Mul), id, any, &[term, factor]);
            }
            self.typed(plain(op), id, any, &[so_far, term])
        }))
    }

    /// Adds `factor` times `value`, unless there is no room.
    fn add(&self, sum: &mut Sum, value: ValueId, factor: Bits128, depth: u32) -> Option<()> {
        let (definition, operands) = (self.function.value(value), self.function.operands_of(value));
        let literal = |operand| self.literal(operand).map(|bits| factor.wide_constant(bits));
        let is_as_wide = |operand| {
            self.width_of(operand) == Some(factor.width())
                && self.function.value(operand).ty.lanes == definition.ty.lanes
        };
        let signed = |index| {
            Some(factor.wide_constant(Bits128::from_u128(self.width_of(index)?, self.literal(index)?).signed() as u128))
        };
        let mut add = |operand, factor| self.add(sum, operand, factor, depth.saturating_sub(1));
        match (definition.op, operands) {
            (Op::Constant(bits), _) => sum.constant = sum.constant + factor * factor.wide_constant(bits),
            _ if depth == 0 => self.add_term(sum, value, factor)?,
            (Op::Binary(Binary::Add), &[a, b]) => add(a, factor).and_then(|()| add(b, factor))?,
            (Op::Binary(Binary::Or), &[a, b]) if definition.flags.contains(Flags::DISJOINT) => {
                add(a, factor).and_then(|()| add(b, factor))?
            }
            (Op::Binary(Binary::Sub), &[a, b]) => add(a, factor).and_then(|()| add(b, -factor))?,
            (Op::Binary(Binary::Mul), &[a, b]) if let Some(by) = literal(b) => add(a, factor * by)?,
            (Op::Binary(Binary::Shl), &[a, b]) if let Some(by) = literal(b) => add(a, factor << by)?,
            // The complement of `a` is `-1 - a`.
            (Op::Binary(Binary::Xor), &[a, b]) if literal(b) == Some(factor.all_ones()) => {
                add(a, -factor).and_then(|()| add(b, factor))?
            }
            (Op::Cast(Cast::PtrToInt | Cast::IntToPtr), &[a]) if is_as_wide(a) => add(a, factor)?,
            (Op::Offset, &[base, ref steps @ ..])
                if is_as_wide(base) && steps.iter().all(|&it| is_as_wide(it) || signed(it).is_some()) =>
            {
                self.add(sum, base, factor, depth - 1)?;
                for step in steps.chunks_exact(2) {
                    let stride = factor * literal(step[1])?;
                    match signed(step[0]) {
                        Some(index) => sum.constant = sum.constant + stride * index,
                        None => self.add(sum, step[0], stride, depth - 1)?,
                    }
                }
            }
            _ => self.add_term(sum, value, factor)?,
        }
        Some(())
    }

    fn add_term(&self, sum: &mut Sum, value: ValueId, factor: Bits128) -> Option<()> {
        match sum.terms.iter_mut().find(|(other, _)| self.are_alike(value, *other, COMPARED_DEPTH)) {
            Some(term) => (term.1, sum.has_met) = (term.1 + factor, true),
            None => sum.terms.try_push((value, factor)).ok()?,
        }
        Some(())
    }
}
