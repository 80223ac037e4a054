//! Converts constants.

use soundbits_domain::MAX_WIDTH;

use super::api::Value;
use super::codes::value_kind::*;
use super::codes::{opcode, type_kind};
use super::function::{Converter, Draft};
use super::metadata::constant_bits;
use crate::ir::{Cast, Op, Scalar, Type, VectorLength};

/// The most elements that a `zeroinitializer` of a struct or an array is spelled out into.
const MAX_ZEROS: u64 = 1024;

impl Converter<'_> {
    /// Any operand that is no argument and no instruction.
    pub fn constant(&mut self, constant: Value) -> Draft {
        let ty = self.module.types.of(constant);
        let leaf = |op| Draft::new(op, ty, []);
        if let Some(bits) = self.bits_of_every_lane(constant, ty) {
            return leaf(Op::Constant(bits));
        }
        match constant.kind() {
            UNDEF => leaf(Op::Undef),
            POISON => leaf(Op::Poison),
            ALIAS if self.module.globals.is_final(constant) && is_near_object(constant.aliasee()) => {
                Draft::new(Op::Cast(Cast::Bitcast), ty, [constant.aliasee()])
            }
            FUNCTION | ALIAS | IFUNC | VARIABLE => {
                let mut draft = leaf(Op::Global(self.module.globals.id(constant).expect("every global is listed")));
                self.promise_for_global(&mut draft, constant);
                draft
            }
            // `inrange` makes some accesses undefined, and has no getter.
            EXPRESSION if self.module.is_detailed && constant.print().text().contains(" inrange(") => {
                leaf(self.other("getelementptr inrange"))
            }
            EXPRESSION if is_plain_expression(constant) => self.operation(constant, constant.constant_opcode()),
            EXPRESSION => leaf(self.other("constant expression")),
            _ if matches!(ty.scalar, Scalar::Integer(width) if width > MAX_WIDTH) => leaf(self.other("wide constant")),
            ARRAY | STRUCT | VECTOR | DATA_ARRAY | DATA_VECTOR | ZEROS if ty.scalar != Scalar::Other => {
                match elements(constant) {
                    Some(elements) => Draft::new(Op::Elements, ty, elements),
                    None => leaf(self.other("large constant")),
                }
            }
            _ => leaf(self.other("constant")),
        }
    }

    fn bits_of_every_lane(&self, constant: Value, ty: Type) -> Option<u128> {
        let (Scalar::Integer(width @ ..=MAX_WIDTH) | Scalar::Float(width) | Scalar::Pointer(width)) = ty.scalar else {
            return None;
        };
        let lane = if ty.lanes == VectorLength::None { constant } else { splat(constant)? };
        match lane.kind() {
            INTEGER => Some(constant_bits(lane)? & !u128::MAX.unbounded_shl(width)),
            FLOAT => Some(lane.bitcast(self.module.context.integer(width)).bits().into()),
            NULL => Some(0),
            _ => None,
        }
    }
}

/// Whether it is a variable or a function, or an offset from one. Each function would repeat a chain of aliases.
fn is_near_object(address: Value) -> bool {
    let base = if address.kind() == EXPRESSION { address.operand(0) } else { address };
    matches!(base.kind(), VARIABLE | FUNCTION)
}

/// What every lane of a vector is, if they are all alike.
fn splat(vector: Value) -> Option<Value> {
    let is_expression = |value: Value, opcode| value.kind() == EXPRESSION && value.constant_opcode() == opcode;
    match vector.kind() {
        ZEROS | NULL => Some(vector.ty().element().zero()),
        INTEGER | FLOAT => vector.element(0),
        VECTOR | DATA_VECTOR => {
            vector.element(0).filter(|&first| (1..vector.ty().lanes()).all(|lane| vector.element(lane) == Some(first)))
        }
        // A scalable splat is an insertion into lane 0, shuffled by the only mask that such a vector can have.
        _ if vector.ty().kind() == type_kind::SCALABLE_VECTOR && is_expression(vector, opcode::SHUFFLEVECTOR) => {
            let insertion = Some(vector.operand(0)).filter(|&value| is_expression(value, opcode::INSERTELEMENT))?;
            insertion.operand(2).is_zero().holds().then(|| insertion.operand(1))
        }
        _ => None,
    }
}

fn elements(constant: Value) -> Option<Vec<Value>> {
    let ty = constant.ty();
    let count = match ty.kind() {
        type_kind::STRUCT => ty.field_count().into(),
        type_kind::ARRAY => ty.length(),
        _ => ty.lanes().into(),
    };
    if constant.kind() == ZEROS && count > MAX_ZEROS {
        return None;
    }
    (0..u32::try_from(count).ok()?).map(|index| constant.element(index)).collect()
}

/// Whether the opcode and the operands say all about it. An expression's mask and wrapping flags have no getter, but
/// constants are unique, so one with no flags is the one that LLVM builds from its operands.
fn is_plain_expression(expression: Value) -> bool {
    match expression.constant_opcode() {
        opcode::ADD => expression.operand(0).plus(expression.operand(1)) == expression,
        opcode::SUB => expression.operand(0).minus(expression.operand(1)) == expression,
        opcode => opcode != opcode::SHUFFLEVECTOR,
    }
}
