//! Converts instructions, and the operations that constant expressions share with them.

use super::api::{self, Value};
use super::codes::opcode::*;
use super::codes::{fast_math, offset_flag, place, predicate, type_kind, value_kind};
use super::function::{Converter, Draft};
use crate::ir::{Binary, Cast, Flags, FloatOp, Op, Predicate, Scalar, VectorLength};

impl Converter<'_> {
    pub fn instruction(&mut self, instruction: Value) -> Draft {
        let opcode = instruction.opcode();
        let mut draft = self.operation(instruction, opcode);
        draft.flags |= flags(instruction, opcode) | when(matches!(draft.ty.scalar, Scalar::Float(_)), self.float_flags);
        match opcode {
            CALL | INVOKE | CALLBR => self.call(&mut draft, instruction, opcode),
            ICMP => draft.op = Op::Compare(predicate(instruction)),
            FCMP if matches!(draft.op, Op::Float(_)) => {
                draft.op = Op::Float(FloatOp::Fcmp(instruction.float_predicate() as u8))
            }
            LOAD => self.promise_by_metadata(&mut draft, instruction, true),
            ALLOCA => {
                let size = self.module.types.size(instruction.allocated_type());
                draft.op = size.map_or_else(|| self.other("scalable alloca"), Op::Alloca);
                self.promise_for_object(&mut draft, instruction, instruction.alignment());
            }
            EXTRACTVALUE | INSERTVALUE => {
                let ty = self.module.context.integer(32);
                draft.operands.extend(instruction.indices().iter().map(|&index| ty.constant(index.into(), 0)));
            }
            SHUFFLEVECTOR => draft.operands.push(self.mask(instruction, draft.ty.lanes)),
            SWITCH => {
                draft.operands.truncate(1);
                draft.operands.extend((1..instruction.successor_count()).map(|successor| instruction.case(successor)));
            }
            _ => {}
        }
        draft
    }

    /// What the opcode and the operands say.
    pub fn operation(&mut self, value: Value, opcode: u32) -> Draft {
        let op = match op(opcode) {
            Ok(Op::Float(op)) if let Some(obstacle) = self.float_obstacle(op, value) => self.other(obstacle),
            Ok(op) => op,
            Err(name) => self.other(name),
        };
        let operands = value.operands().filter(|operand| operand.kind() != value_kind::BLOCK);
        let mut draft = Draft::new(op, self.module.types.of(value), operands);
        if op == Op::Offset {
            draft.flags = offset_flags(value);
            match self.offset_operands(value, draft.ty.scalar) {
                Some(operands) => draft.operands = operands,
                None => draft.op = self.other("getelementptr"),
            }
        }
        draft
    }

    /// What keeps an instruction or a call from being that operation, if anything does.
    pub fn float_obstacle(&mut self, op: FloatOp, value: Value) -> Option<&'static str> {
        let is_on_bits = matches!(op, FloatOp::Fneg | FloatOp::Fabs | FloatOp::Copysign | FloatOp::IsFpclass);
        match [value, value.operand(0)].map(|it| self.module.types.of(it).scalar).contains(&Scalar::Other) {
            true => Some("other floating-point format"),
            false => (self.is_strict && !is_on_bits).then_some("strictfp"),
        }
    }

    fn offset_operands(&mut self, offset: Value, pointer: Scalar) -> Option<Vec<Value>> {
        let Scalar::Pointer(width) = pointer else { return None };
        let (word, types) = (self.module.context.integer(width), &mut self.module.types);
        let number = |number: u64| word.constant(number & (u64::MAX >> (64 - width)), 0);
        let mut operands = vec![offset.operand(0)];
        let mut ty = offset.indexed_type();
        let mut stride = types.size(ty)?;
        for (position, mut index) in offset.operands().enumerate().skip(1) {
            match ty.kind() {
                _ if position == 1 => {}
                type_kind::STRUCT => {
                    let is_vector = index.ty().kind() != type_kind::INTEGER;
                    let field = if is_vector { index.element(0)? } else { index }.bits() as u32;
                    (index, stride, ty) = (number(1), types.data_layout.field_offset(ty, field), ty.field(field));
                }
                type_kind::ARRAY => (stride, ty) = (types.size(ty.element())?, ty.element()),
                // Lanes have no padding between them, so LLVM's stride is in doubt for a type that has some.
                _ => {
                    ty = ty.element();
                    stride = types.size(ty).filter(|&size| size == types.data_layout.store_size(ty))?;
                }
            }
            operands.extend([index, number(stride)]);
        }
        Some(operands)
    }

    fn mask(&self, shuffle: Value, lanes: VectorLength) -> Value {
        let ty = self.module.context.integer(32);
        if lanes == VectorLength::Scalable {
            let vector = ty.scalable_vector(shuffle.mask_length());
            return if shuffle.mask(0) == 0 { vector.zero() } else { vector.poison() };
        }
        let lane = |lane| u64::try_from(shuffle.mask(lane)).map_or_else(|_| ty.poison(), |from| ty.constant(from, 0));
        let mask: Vec<Value> = (0..shuffle.mask_length()).map(lane).collect();
        api::new_vector(mask.as_ptr(), mask.len() as u32)
    }
}

/// The operation, or the name of one that is not modelled. Details that need a getter are filled in later.
fn op(opcode: u32) -> Result<Op, &'static str> {
    Ok(match opcode {
        ADD => Op::Binary(Binary::Add),
        SUB => Op::Binary(Binary::Sub),
        MUL => Op::Binary(Binary::Mul),
        UDIV => Op::Binary(Binary::Udiv),
        SDIV => Op::Binary(Binary::Sdiv),
        UREM => Op::Binary(Binary::Urem),
        SREM => Op::Binary(Binary::Srem),
        SHL => Op::Binary(Binary::Shl),
        LSHR => Op::Binary(Binary::Lshr),
        ASHR => Op::Binary(Binary::Ashr),
        AND => Op::Binary(Binary::And),
        OR => Op::Binary(Binary::Or),
        XOR => Op::Binary(Binary::Xor),
        FADD => Op::Float(FloatOp::Fadd),
        FSUB => Op::Float(FloatOp::Fsub),
        FMUL => Op::Float(FloatOp::Fmul),
        FDIV => Op::Float(FloatOp::Fdiv),
        FNEG => Op::Float(FloatOp::Fneg),
        FPEXT => Op::Float(FloatOp::Fpext),
        FPTRUNC => Op::Float(FloatOp::Fptrunc),
        UITOFP => Op::Float(FloatOp::Uitofp),
        SITOFP => Op::Float(FloatOp::Sitofp),
        FPTOUI => Op::Float(FloatOp::Fptoui),
        FPTOSI => Op::Float(FloatOp::Fptosi),
        FCMP => Op::Float(FloatOp::Fcmp(0)),
        ZEXT => Op::Cast(Cast::Zext),
        SEXT => Op::Cast(Cast::Sext),
        TRUNC => Op::Cast(Cast::Trunc),
        PTRTOINT | PTRTOADDR => Op::Cast(Cast::PtrToInt),
        INTTOPTR => Op::Cast(Cast::IntToPtr),
        BITCAST => Op::Cast(Cast::Bitcast),
        ICMP => Op::Compare(Predicate::Eq),
        SELECT => Op::Select,
        PHI => Op::Phi,
        FREEZE => Op::Freeze,
        CALL => Op::Call(None),
        ALLOCA => Op::Alloca(0),
        LOAD => Op::Load,
        STORE => Op::Store,
        GETELEMENTPTR => Op::Offset,
        EXTRACTVALUE => Op::ExtractValue,
        INSERTVALUE => Op::InsertValue,
        EXTRACTELEMENT => Op::ExtractElement,
        INSERTELEMENT => Op::InsertElement,
        SHUFFLEVECTOR => Op::Shuffle,
        RET => Op::Return,
        BR => Op::Branch,
        SWITCH => Op::Switch,
        UNREACHABLE => Op::Unreachable,
        _ => return Err(OTHERS.iter().find(|other| other.0 == opcode).map_or("unknown instruction", |other| other.1)),
    })
}

#[rustfmt::skip]
const OTHERS: [(u32, &str); 16] = [
    (INDIRECTBR, "indirectbr"), (INVOKE, "invoke"), (CALLBR, "callbr"), (FREM, "frem"),
    (ADDRSPACECAST, "addrspacecast"), (VA_ARG, "va_arg"), (FENCE, "fence"), (CMPXCHG, "cmpxchg"),
    (ATOMICRMW, "atomicrmw"), (RESUME, "resume"), (LANDINGPAD, "landingpad"), (CLEANUPRET, "cleanupret"),
    (CATCHRET, "catchret"), (CATCHPAD, "catchpad"), (CLEANUPPAD, "cleanuppad"), (CATCHSWITCH, "catchswitch"),
];

fn predicate(comparison: Value) -> Predicate {
    use Predicate::*;
    [Eq, Ne, Ugt, Uge, Ult, Ule, Sgt, Sge, Slt, Sle][(comparison.predicate() - predicate::EQ) as usize]
}

/// A flag's getter is valid only on the opcodes that have the flag.
fn flags(instruction: Value, opcode: u32) -> Flags {
    let read = |flag, getter: fn(Value) -> api::Bool| when(getter(instruction).holds(), flag);
    match opcode {
        ADD | SUB | MUL | SHL | TRUNC => read(Flags::NSW, Value::has_nsw) | read(Flags::NUW, Value::has_nuw),
        UDIV | SDIV | LSHR | ASHR => read(Flags::EXACT, Value::is_exact),
        OR => read(Flags::DISJOINT, Value::is_disjoint),
        ZEXT => read(Flags::NNEG, Value::has_nneg),
        UITOFP => read(Flags::NNEG, Value::has_nneg) | fast_math_flags(instruction),
        ICMP => read(Flags::SAMESIGN, Value::has_samesign),
        LOAD | STORE | CMPXCHG | ATOMICRMW => read(Flags::MAY_STOP, Value::is_volatile),
        RESUME | CLEANUPRET | CATCHRET => Flags::MAY_STOP,
        CATCHPAD | CLEANUPPAD | CATCHSWITCH => Flags::MAY_STOP | Flags::PINNED,
        LANDINGPAD => Flags::PINNED,
        _ => fast_math_flags(instruction),
    }
}

fn fast_math_flags(instruction: Value) -> Flags {
    let set = if instruction.can_be_fast().holds() { instruction.fast_math_flags() } else { 0 };
    when(set & fast_math::NSZ != 0, Flags::NSZ)
        | when(set & fast_math::NNAN != 0, Flags::NNAN)
        | when(set & fast_math::NINF != 0, Flags::NINF)
        | when(set & !(fast_math::NSZ | fast_math::NNAN | fast_math::NINF) != 0, Flags::REWRITABLE)
}

/// The fast-math flags that a function's attributes give to all its instructions.
pub fn float_flags(function: Value) -> Flags {
    let flag = |attribute: api::Attribute| {
        let key = str::from_utf8(attribute.key()).ok().filter(|&key| function.setting(key) == Some(b"true"))?;
        match key {
            "no-signed-zeros-fp-math" => Some(Flags::NSZ),
            "no-nans-fp-math" | "no-infs-fp-math" => Some(Flags::FINITE),
            _ => (key.ends_with("-fp-math") || key == "less-precise-fpmad").then_some(Flags::REWRITABLE),
        }
    };
    function.attributes(place::FUNCTION).filter(|it| it.is_string().holds()).filter_map(flag).collect()
}

fn offset_flags(offset: Value) -> Flags {
    let has = |flag| offset.offset_flags() & flag != 0;
    when(has(offset_flag::INBOUNDS), Flags::INBOUNDS)
        | when(has(offset_flag::NUSW), Flags::NSW)
        | when(has(offset_flag::NUW), Flags::NUW)
}

fn when(condition: bool, flags: Flags) -> Flags {
    if condition { flags } else { Flags::empty() }
}
