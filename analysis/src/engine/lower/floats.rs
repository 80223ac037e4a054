//! The nodes for operations on floats.

use soundbits_domain::{Bits128, FastMath, FloatMode};
use soundbits_llvm::ir::{Cast, Flags, FloatOp, Op, Scalar, ValueId};
use soundbits_transfer::meaning::float_mode::{EQUAL, GREATER, LESS, UNORDERED};

use super::Lowering;
use crate::engine::graph::{Kind, NodeId};
use crate::engine::operation::{FloatAction, FloatStep, Operation};

const FAST_MATH: Flags = Flags::NNAN.union(Flags::NINF).union(Flags::NSZ).union(Flags::REWRITABLE);

impl Lowering<'_> {
    pub(super) fn float(&mut self, id: ValueId, op: FloatOp) -> Option<NodeId> {
        let operands = self.function.operands_of(id);
        let step = self.step(id, FloatAction::Compute(op)).filter(|_| self.has_node(operands[0]))?;
        Some(match (op, operands) {
            (FloatOp::Fcmp(_), _) if let Some((step, a, None)) = self.reversible_step(id) => {
                let zero = self.constant(self.function.value(a).ty.scalar, 0);
                self.apply(Operation::Float(step), id, &[self.scope.node(a), zero])
            }
            (_, &[a, b]) if a == b && self.is_stable(a) => {
                self.on_operands(Kind::Apply(Operation::FloatWithItself(step)), id, &[a])
            }
            _ => self.on_operands(Kind::Apply(Operation::Float(step)), id, operands),
        })
    }

    /// For a `bitcast` between floats and integers of one width.
    pub(super) fn float_bits(&mut self, id: ValueId, a: ValueId) -> Option<NodeId> {
        let (step, ..) = self.reversible_step(id)?;
        Some(self.on_operands(Kind::Apply(Operation::Float(step)), id, &[a]))
    }

    /// What is left of `node` once a compiler has done what the value's fast-math flags allow.
    pub(super) fn with_fast_math(&mut self, id: ValueId, node: NodeId) -> NodeId {
        let value = self.function.value(id);
        let is_flagged = value.flags.intersects(FAST_MATH) && matches!(value.ty.scalar, Scalar::Float(_));
        let Some(step) = is_flagged.then(|| self.step(id, FloatAction::Pass)).flatten() else { return node };
        let node = if self.is_rewritable(id) { self.anything(id) } else { node };
        self.apply(Operation::Float(step), id, &[node])
    }

    /// If the result of `id` says something of its one or two operands: the step, and those. A float that is compared with
    /// itself is only tested for being a NaN, which a comparison with zero does too.
    pub(super) fn reversible_step(&self, id: ValueId) -> Option<(FloatStep, ValueId, Option<ValueId>)> {
        let (value, operands) = (self.function.value(id), self.function.operands_of(id));
        let (action, second) = match (value.op, operands) {
            (Op::Float(FloatOp::Fcmp(predicate)), &[a, b]) if a == b && self.is_stable(a) => {
                let if_ordered = if predicate & EQUAL == 0 { 0 } else { LESS | EQUAL | GREATER };
                (FloatAction::Compute(FloatOp::Fcmp(predicate & UNORDERED | if_ordered)), None)
            }
            (Op::Float(op), [_] | [_, _]) if !self.is_rewritable(id) => {
                (FloatAction::Compute(op), operands.get(1).copied())
            }
            (Op::Cast(Cast::Bitcast), &[a]) => match (self.function.value(a).ty.scalar, value.ty.scalar) {
                (Scalar::Integer(from), Scalar::Float(to)) if from == to => (FloatAction::FromBits, None),
                (Scalar::Float(from), Scalar::Integer(to)) if from == to => (FloatAction::ToBits, None),
                _ => return None,
            },
            _ => return None,
        };
        Some((self.step(id, action)?, operands[0], second))
    }

    fn is_rewritable(&self, id: ValueId) -> bool {
        let value = self.function.value(id);
        value.flags.contains(Flags::REWRITABLE) && matches!(value.ty.scalar, Scalar::Float(_))
    }

    /// Operands are read as their own format is treated, and the result is written as its is.
    fn step(&self, id: ValueId, action: FloatAction) -> Option<FloatStep> {
        let width_of = |value: ValueId| match self.function.value(value).ty.scalar {
            Scalar::Float(width) => Some(width),
            scalar => scalar.word_width(),
        };
        let (width, flags) = (width_of(id)?, self.function.value(id).flags);
        let from = self.function.operands_of(id).first().and_then(|&first| width_of(first)).unwrap_or(width);
        let named = [(Flags::NNAN, FastMath::Nnan), (Flags::NINF, FastMath::Ninf), (Flags::NSZ, FastMath::Nsz)];
        let set = named.into_iter().filter(|&(flag, _)| flags.contains(flag)).map(|(_, flag)| flag);
        let mode =
            FloatMode::<Bits128>::new(set, [self.function.denormals(width)[0], self.function.denormals(from)[1]]);
        Some(FloatStep { action, mode: mode.words[0].unsigned() as u8, width: width as u8 })
    }
}
