//! Converts calls, intrinsics, and the bundles of an assume.

use super::api::Value;
use super::codes::{opcode, place, tail_kind, type_kind, value_kind};
use super::function::{Converter, Draft};
use super::types::lane_type;
use crate::ir::{Flags, FloatOp, Intrinsic, Op, Predicate, Scalar};

impl Converter<'_> {
    /// Completes the draft of a `call`, an `invoke` or a `callbr`.
    pub fn call(&mut self, draft: &mut Draft, call: Value, opcode: u32) {
        let callee = call.callee();
        // A function that is called as another type promises nothing.
        let function =
            Some(callee).filter(|f| f.kind() == value_kind::FUNCTION && f.value_type() == call.called_type());
        let name = function.and_then(Value::intrinsic_name).unwrap_or_default();

        if draft.ty.scalar != Scalar::Void {
            self.promise_by_attributes(draft, call, |kind| call.call_attribute(place::RETURN, kind));
            self.promise_by_attributes(draft, call, |kind| function?.attribute(place::RETURN, kind));
            self.promise_by_metadata(draft, call, false);
        }
        let find =
            |kind| call.call_attribute(place::FUNCTION, kind).or_else(|| function?.attribute(place::FUNCTION, kind));
        let returns = find(self.module.attributes.willreturn).and(find(self.module.attributes.nounwind)).is_some();
        // An intrinsic is made volatile by an argument, and any set bit may be that one.
        let is_set =
            |at| call.operand(at).ty() == self.module.context.integer(1) && !call.operand(at).is_zero().holds();
        let is_pointer = |at| lane_type(call.operand(at).ty()).kind() == type_kind::POINTER;
        let arguments = || 0..call.argument_count();
        if !returns || !name.is_empty() && arguments().any(is_pointer) && arguments().any(is_set) {
            draft.flags |= Flags::MAY_STOP;
        }
        if opcode == opcode::CALL && call.tail_kind() == tail_kind::MUSTTAIL || name == b"llvm.experimental.deoptimize"
        {
            draft.flags |= Flags::PINNED;
        }
        if opcode != opcode::CALL && !(opcode == opcode::INVOKE && self.module.is_detailed) {
            return;
        }

        let intrinsic = intrinsic(name)
            .map(Op::Intrinsic)
            .or_else(|| float_intrinsic(name).filter(|&op| self.float_obstacle(op, call).is_none()).map(Op::Float));
        if intrinsic == Some(Op::Intrinsic(Intrinsic::Assume)) {
            (0..call.bundle_count()).for_each(|index| self.add_bundle(call, index));
        } else if call.bundle_count() > 0 {
            draft.op = self.other("call with operand bundles");
            return;
        }
        let is_direct = function.is_some() || callee.kind() == value_kind::ALIAS;
        let global = self.module.globals.id(callee).filter(|_| is_direct && callee.value_type() == call.called_type());
        draft.op = intrinsic.unwrap_or(Op::Call(global));
        let kinds = &self.module.attributes;
        let is_promised = |index| {
            let has = |kind| call.call_attribute(place::FIRST_PARAMETER + index, kind).is_some();
            [kinds.range, kinds.noundef, kinds.nonnull, kinds.align, kinds.nofpclass].into_iter().any(has)
        };
        if intrinsic.is_some() && (0..call.argument_count()).any(is_promised) {
            draft.flags |= Flags::PROMISED_ARGUMENTS;
        }
        if global.is_some() {
            draft.operands.truncate(call.argument_count() as usize);
        }
    }

    /// Adds what one bundle of an assume says, ahead of the assume.
    fn add_bundle(&mut self, assume: Value, index: u32) {
        let bundle = assume.bundle(index);
        let arguments: Vec<Value> = (0..bundle.argument_count()).map(|index| bundle.argument(index)).collect();
        match (bundle.tag(), &arguments[..]) {
            (b"align", [_, _] | [_, _, _]) => {
                self.add(Draft::new(Op::Intrinsic(Intrinsic::AssumeAligned), Scalar::Void.into(), arguments));
            }
            (b"nonnull", &[pointer]) if pointer.ty().kind() == type_kind::POINTER => {
                let operands = [pointer, pointer.ty().zero()];
                self.add_assumption(Draft::new(Op::Compare(Predicate::Ne), Scalar::Integer(1).into(), operands));
            }
            _ => {
                let op = self.other("assume bundle");
                self.add(Draft::new(op, Scalar::Void.into(), arguments));
            }
        }
        bundle.dispose();
    }
}

fn intrinsic(name: &[u8]) -> Option<Intrinsic> {
    use Intrinsic::*;
    Some(match name.strip_prefix(b"llvm.")? {
        b"abs" => Abs,
        b"umin" => Umin,
        b"umax" => Umax,
        b"smin" => Smin,
        b"smax" => Smax,
        b"ucmp" => Ucmp,
        b"scmp" => Scmp,
        b"ctpop" => Ctpop,
        b"ctlz" => Ctlz,
        b"cttz" => Cttz,
        b"bswap" => Bswap,
        b"bitreverse" => Bitreverse,
        b"fshl" => Fshl,
        b"fshr" => Fshr,
        b"uadd.sat" => UaddSat,
        b"sadd.sat" => SaddSat,
        b"usub.sat" => UsubSat,
        b"ssub.sat" => SsubSat,
        b"ushl.sat" => UshlSat,
        b"sshl.sat" => SshlSat,
        b"uadd.with.overflow" => UaddWithOverflow,
        b"sadd.with.overflow" => SaddWithOverflow,
        b"usub.with.overflow" => UsubWithOverflow,
        b"ssub.with.overflow" => SsubWithOverflow,
        b"umul.with.overflow" => UmulWithOverflow,
        b"smul.with.overflow" => SmulWithOverflow,
        b"vector.reduce.add" => ReduceAdd,
        b"vector.reduce.mul" => ReduceMul,
        b"vector.reduce.and" => ReduceAnd,
        b"vector.reduce.or" => ReduceOr,
        b"vector.reduce.xor" => ReduceXor,
        b"vector.reduce.umin" => ReduceUmin,
        b"vector.reduce.umax" => ReduceUmax,
        b"vector.reduce.smin" => ReduceSmin,
        b"vector.reduce.smax" => ReduceSmax,
        b"ptrmask" => Ptrmask,
        b"expect" | b"expect.with.probability" => Expect,
        b"assume" => Assume,
        _ => return None,
    })
}

fn float_intrinsic(name: &[u8]) -> Option<FloatOp> {
    use FloatOp::*;
    Some(match name.strip_prefix(b"llvm.")? {
        b"fma" => Fma,
        b"fmuladd" => Fmuladd,
        b"sqrt" => Sqrt,
        b"fabs" => Fabs,
        b"copysign" => Copysign,
        b"canonicalize" => Canonicalize,
        b"minimum" => Minimum,
        b"maximum" => Maximum,
        b"minimumnum" => Minimumnum,
        b"maximumnum" => Maximumnum,
        b"minnum" => Minnum,
        b"maxnum" => Maxnum,
        b"floor" => Floor,
        b"ceil" => Ceil,
        b"trunc" => Trunc,
        b"round" => Round,
        b"roundeven" | b"rint" | b"nearbyint" => Roundeven,
        b"fptoui.sat" => FptouiSat,
        b"fptosi.sat" => FptosiSat,
        b"is.fpclass" => IsFpclass,
        _ => return None,
    })
}
