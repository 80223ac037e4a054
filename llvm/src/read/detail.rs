//! Converts what only an interpreter needs.

use rustc_hash::FxHashMap;

use super::api::Value;
use super::codes::{convention, linkage, opcode, ordering, place, tail_kind};
use super::function::Converter;
use super::parse::shortened;
use super::{attributes, bit_scan};
use crate::ir::{Detail, InstructionDetail, Interface, Marker, Passing, Source};

impl Converter<'_> {
    /// All but the instructions.
    pub fn detail(&mut self, function: Value) -> Detail {
        let parameters = (0..function.parameter_count()).map(|at| function.parameter(at));
        let mut interface =
            self.interface(function, function.convention(), parameters, function.value_type().result().poison());
        interface.markers.extend(self.module.nodes.markers(function, function.global_attachments()));
        interface.markers.extend(function.has_prologue().holds().then(|| Marker::Unknown("prologue data".into())));
        // The passes that fit a function to its callers come with one that changes its convention. If the source chose
        // a convention, that pass only notes that the address is not used. A parameter's range comes from the callers.
        let has_new_convention = match function.convention() {
            convention::C => false,
            convention::FAST | convention::COLD => true,
            _ => function.unnamed_address() != 0,
        };
        let has_range = interface.parameters.iter().flat_map(|it| &it.markers).any(|it| matches!(it, Marker::Range(_)));
        let is_local = matches!(function.linkage(), linkage::INTERNAL | linkage::PRIVATE);
        let source_types = &mut self.module.source_types;
        Detail {
            source: source(function),
            path: source_types.path(function),
            declaration: source_types.declaration(function),
            is_tailored: is_local && (has_new_convention || has_range) || source_types.is_rewritten(function),
            has_settings: function.attributes(place::FUNCTION).any(|attribute| attribute.is_string().holds()),
            interface,
            instructions: FxHashMap::default(),
        }
    }

    pub fn instruction_detail(&mut self, instruction: Value) -> InstructionDetail {
        let markers = self.module.nodes.markers(instruction, instruction.instruction_attachments());
        let mut detail = InstructionDetail { source: source(instruction), markers, ..InstructionDetail::default() };
        match instruction.opcode() {
            opcode::ALLOCA => detail.alignment = instruction.alignment().into(),
            opcode::LOAD | opcode::STORE => {
                let is_ordered = instruction.is_volatile().holds() || instruction.ordering() != ordering::NOT_ATOMIC;
                detail.alignment = instruction.alignment().into();
                detail.markers.extend(is_ordered.then_some(Marker::Ordered));
            }
            opcode @ (opcode::CALL | opcode::INVOKE) => {
                let arguments = (0..instruction.argument_count()).map(|at| instruction.operand(at));
                let mut call = self.interface(instruction, instruction.call_convention(), arguments, instruction);
                if opcode == opcode::CALL && matches!(instruction.tail_kind(), tail_kind::TAIL | tail_kind::MUSTTAIL) {
                    call.markers.push(Marker::Tail);
                }
                if instruction.callee().name() == b"llvm.experimental.noalias.scope.decl" {
                    detail.markers.extend(self.module.nodes.scopes(instruction.operand(0)).map(Marker::BeginsScopes));
                }
                detail.call = Some(call.into());
                detail.bit_scan = self.module.is_x86.then(|| bit_scan::of(instruction)).flatten();
            }
            _ => {}
        }
        detail
    }

    /// Of a function or a call. The values give the types.
    fn interface(
        &mut self,
        owner: Value,
        convention: u32,
        parameters: impl Iterator<Item = Value>,
        result: Value,
    ) -> Interface {
        let markers = attributes::markers(self.module, owner, place::FUNCTION);
        let mut passing = |(place, value)| Passing {
            ty: self.module.types.of(value),
            markers: attributes::markers(self.module, owner, place),
        };
        let parameters = (place::FIRST_PARAMETER..).zip(parameters).map(&mut passing).collect();
        Interface { convention, markers, parameters, result: passing((place::RETURN, result)) }
    }
}

/// Of a function or an instruction.
fn source(value: Value) -> Option<Source> {
    let line = value.line();
    (line > 0 && !value.file().is_empty()).then(|| (shortened(&String::from_utf8_lossy(value.file())), line))
}
