//! Converts what only an interpreter needs.

use rustc_hash::FxHashMap;

use super::api::{Attribute, Value};
use super::codes::{opcode, place, type_kind, value_kind};
use super::function::{Converter, Draft};
use super::parse::shortened;
use crate::ir::{Detail, Flags, InstructionDetail, Op, Passing, Pointee, Promise, Source, Type};

/// An attribute that Clang gives to every function.
const CLANGS: &str = "stack-protector-buffer-size";

impl Converter<'_> {
    /// All but the instructions.
    pub fn detail(&mut self, function: Value) -> Detail {
        let mut passing = |value: Value, place| self.passing(value, &|kind| function.attribute(place, kind));
        let result = function.value_type().result();
        let parameters = 0..function.parameter_count();
        Detail {
            source: source(function),
            is_from_clang: function.string_attribute(place::FUNCTION, CLANGS.as_ptr(), CLANGS.len() as u32).is_some(),
            parameters: parameters.map(|at| passing(function.parameter(at), place::FIRST_PARAMETER + at)).collect(),
            result: passing(result.poison(), place::RETURN),
            instructions: FxHashMap::default(),
        }
    }

    pub fn instruction_detail(&mut self, instruction: Value) -> InstructionDetail {
        let mut detail = InstructionDetail { source: source(instruction), ..InstructionDetail::default() };
        match instruction.opcode() {
            opcode::ALLOCA | opcode::LOAD | opcode::STORE => detail.alignment = instruction.alignment().into(),
            opcode::CALL | opcode::INVOKE => {
                let argument = |at| {
                    self.passing(instruction.operand(at), &|kind| {
                        instruction.call_attribute(place::FIRST_PARAMETER + at, kind)
                    })
                };
                detail.arguments = (0..instruction.argument_count()).map(argument).collect();
                let callee = instruction.callee();
                detail.has_other_convention =
                    callee.kind() == value_kind::FUNCTION && callee.convention() != instruction.call_convention();
            }
            _ => {}
        }
        detail
    }

    fn passing(&mut self, value: Value, find: &dyn Fn(u32) -> Option<Attribute>) -> Passing {
        let mut draft = Draft::new(Op::Argument, self.module.types.of(value), []);
        self.promise_by_attributes(&mut draft, value, find);
        let (kinds, types) = (&self.module.attributes, &mut self.module.types);
        let mut pointee = |kind| {
            let ty = find(kind)?.ty();
            let size = types.size(ty)?;
            let alignment = find(kinds.align).map_or_else(|| types.data_layout.alignment(ty).into(), Attribute::number);
            Some(Pointee { ty: types.of(ty.poison()), size, alignment })
        };
        Passing {
            by_value: pointee(kinds.byval),
            result: pointee(kinds.sret),
            ty: draft.ty,
            promise: Some(draft.promise).filter(|promise| *promise != Promise::default()),
            is_noundef: draft.flags.contains(Flags::NOUNDEF),
            is_exclusive: find(kinds.noalias).or(find(kinds.dead_on_return)).is_some(),
            dereferenceable: find(kinds.dereferenceable).map(Attribute::number),
        }
    }

    /// An integer of 65 to 128 bits as its two halves, or a vector of such integers as its lanes.
    pub fn wide_constant(&self, constant: Value, ty: Type) -> Option<Draft> {
        let parts = match constant.ty().kind() {
            type_kind::INTEGER => {
                let (bits, half) = (wide_bits(constant)?, self.module.context.integer(64));
                vec![half.constant(bits as u64, 0), half.constant((bits >> 64) as u64, 0)]
            }
            type_kind::VECTOR => (0..constant.ty().lanes()).map(|at| constant.element(at)).collect::<Option<_>>()?,
            _ => return None,
        };
        Some(Draft::new(Op::Elements, ty, parts))
    }
}

/// The bits of a constant integer, extended by its sign. Only LLVM's printer gives more than 64.
fn wide_bits(constant: Value) -> Option<u128> {
    Some(constant.print().text().split_once(' ')?.1.parse::<i128>().ok()? as u128)
}

/// Of a function or an instruction.
fn source(value: Value) -> Option<Source> {
    let line = value.line();
    (line > 0 && !value.file().is_empty()).then(|| (shortened(&String::from_utf8_lossy(value.file())), line))
}
