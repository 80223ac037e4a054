//! The nodes for intrinsics, and for the fields of those that check for overflow.

use super::Lowering;
use super::instructions::plain;
use crate::engine::graph::{Kind, NodeId};
use crate::engine::operation::Operation;
use crate::engine::vectors::tracked;
use soundbits_llvm::ir::Intrinsic::{self, *};
use soundbits_llvm::ir::{Binary, Flags, Op, ValueId};
use soundbits_llvm::meaning;

impl Lowering<'_> {
    pub(super) fn intrinsic(&mut self, id: ValueId, intrinsic: Intrinsic) -> Option<NodeId> {
        let operands = self.function.operands_of(id);
        let flag_if_set = |flag| if self.literal(operands[1]) == Some(1) { flag } else { Flags::empty() };
        let of = |intrinsic| Operation::Intrinsic(intrinsic, Flags::empty());
        let reduction = |operation| Some(Kind::Reduce(operation, tracked(self.function.value(operands[0]).ty.lanes)?));
        let (kind, operands) = match (intrinsic, operands) {
            (Expect, _) => return Some(self.scope.node(operands[0])),
            (Abs, _) => (Kind::Apply(Operation::Intrinsic(Abs, flag_if_set(Flags::NSW))), &operands[..1]),
            (Ctlz | Cttz, _) => {
                (Kind::Apply(Operation::Intrinsic(intrinsic, flag_if_set(Flags::EXACT))), &operands[..1])
            }
            (Fshl | Fshr, &[a, b, _]) if a == b && self.is_stable(a) => {
                (Kind::Apply(Operation::Rotate(intrinsic == Fshl)), &operands[1..])
            }
            (Ucmp | Scmp, &[a, b]) => {
                let (is_signed, width) = (intrinsic == Scmp, self.width_of(id)? as u8);
                self.width_of(a)?;
                let plain = self.on_operands(Kind::Apply(Operation::Order(is_signed, width)), id, operands);
                return Some(self.by_three_ways(id, plain, is_signed, [a, b]));
            }
            (Ptrmask, &[a, b]) if self.width_of(a) == self.width_of(b) => (Kind::Apply(plain(Binary::And)), operands),
            (Ptrmask, _) => return None,
            (ReduceAdd, _) => (reduction(plain(Binary::Add))?, operands),
            (ReduceMul, _) => (reduction(plain(Binary::Mul))?, operands),
            (ReduceAnd, _) => (reduction(plain(Binary::And))?, operands),
            (ReduceOr, _) => (reduction(plain(Binary::Or))?, operands),
            (ReduceXor, _) => (reduction(plain(Binary::Xor))?, operands),
            (ReduceUmin, _) => (reduction(of(Umin))?, operands),
            (ReduceUmax, _) => (reduction(of(Umax))?, operands),
            (ReduceSmin, _) => (reduction(of(Smin))?, operands),
            (ReduceSmax, _) => (reduction(of(Smax))?, operands),
            _ => (Kind::Apply(of(intrinsic)), operands),
        };
        Some(self.on_operands(kind, id, operands))
    }

    /// The operation of a call to `*.with.overflow`, and the flag that its overflow would break.
    pub(super) fn checked_operation(&self, call: ValueId) -> Option<(Binary, Flags)> {
        let Op::Intrinsic(intrinsic) = self.function.value(call).op else { return None };
        let is_signed = matches!(intrinsic, SaddWithOverflow | SsubWithOverflow | SmulWithOverflow);
        let checked = (meaning::wrapping(intrinsic)?, if is_signed { Flags::NSW } else { Flags::NUW });
        self.width_of(self.function.operands_of(call)[0]).map(|_| checked)
    }

    pub(super) fn checked_field(&mut self, id: ValueId, call: ValueId, field: ValueId) -> Option<NodeId> {
        let (op, flag) = self.checked_operation(call)?;
        let operands = self.function.operands_of(call);
        if self.literal(field) == Some(1) {
            return Some(self.on_operands(Kind::Apply(Operation::Overflows(op, flag)), id, operands));
        }
        self.first_fields.entry(call).or_insert(id);
        let flags = if self.scope.node(call) == NodeId::FALSE { flag } else { Flags::empty() };
        Some(self.binary(id, op, flags, [operands[0], operands[1]]))
    }
}
