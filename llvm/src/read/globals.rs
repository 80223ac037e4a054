//! Variables, aliases and functions: their names, addresses and contents.

use std::iter::successors;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::api::{self, Value};
use super::codes::{linkage, place, type_kind, value_kind};
use super::kinds::{AttributeKinds, MetadataKinds};
use super::names::Namer;
use super::types::Types;
use crate::ir::{Global, GlobalId};

/// The most bytes kept of one constant, and of all. A few words of IR can ask for gigabytes of zeros.
const MAX_CONTENT: u64 = 1 << 20;
const MAX_CONTENTS: u64 = 64 << 20;

/// The globals of one module.
pub struct Globals {
    pub list: Vec<Global>,
    /// The functions that have a body.
    pub definitions: Vec<Value>,
    ids: FxHashMap<Value, GlobalId>,
    /// Whether the dynamic linker may replace any exported definition.
    has_interposition: bool,
}

impl Globals {
    pub fn new(module: api::Module, types: &mut Types, kinds: &AttributeKinds, is_detailed: bool) -> Self {
        let flag = "SemanticInterposition";
        let has_interposition = module.flag(flag.as_ptr(), flag.len()).is_some();
        let mut globals =
            Self { list: Vec::new(), definitions: Vec::new(), ids: FxHashMap::default(), has_interposition };
        let aliases = successors(module.first_alias(), |alias| alias.next_alias());
        // In the order in which LLVM numbers them.
        let all = successors(module.first_variable(), |variable| variable.next_variable())
            .chain(aliases.clone())
            .chain(successors(module.first_ifunc(), |ifunc| ifunc.next_ifunc()))
            .chain(successors(module.first_function(), |function| function.next_function()));
        let (mut namer, mut room) = (Namer::default(), MAX_CONTENTS);
        for value in all {
            let mut global = Global { is_replaceable: !globals.is_final(value), ..Global::default() };
            global.size = (value.kind() == value_kind::VARIABLE).then(|| types.size(value.value_type())).flatten();
            namer.write(value.name(), &mut global.name);
            if value.kind() == value_kind::FUNCTION && !value.is_declaration().holds() {
                global.function = Some(globals.definitions.len());
                globals.definitions.push(value);
                // Another module's copy of an inline function may have been optimised in another way.
                let is_local = matches!(value.linkage(), linkage::INTERNAL | linkage::PRIVATE);
                let is_plain = [kinds.naked, kinds.presplitcoroutine]
                    .iter()
                    .all(|&it| value.attribute(place::FUNCTION, it).is_none());
                global.is_exact = is_plain
                    && !value.has_prologue().holds()
                    && (is_local || value.linkage() == linkage::EXTERNAL && !has_interposition);
                global.mentions =
                    (global.is_exact && is_local).then(|| successors(value.first_use(), |it| it.next()).count());
            } else if let Some(initializer) = globals.final_content(value) {
                let size = types.size(initializer.ty()).filter(|&size| size <= room.min(MAX_CONTENT));
                room -= size.unwrap_or(0);
                let content = size.and_then(|size| bytes(initializer, size as usize, types, &mut global.undefined));
                global.content = content.filter(|_| is_detailed || global.undefined.is_empty());
            }
            globals.ids.insert(value, GlobalId(globals.list.len() as u32));
            globals.list.push(global);
        }
        for alias in aliases {
            if let (Some(id), Some(aliasee)) = (globals.id(alias), globals.id(alias.aliasee()))
                && globals.is_final(alias)
                && globals.is_final(alias.aliasee())
            {
                globals.list[id.0 as usize].function = globals.list[aliasee.0 as usize].function;
            }
        }
        globals
    }

    pub fn id(&self, value: Value) -> Option<GlobalId> {
        self.ids.get(&value).copied()
    }

    /// Whether the linker can replace this definition by an equivalent one at most.
    pub fn is_final(&self, global: Value) -> bool {
        match global.linkage() {
            linkage::INTERNAL | linkage::PRIVATE => true,
            linkage::EXTERNAL | linkage::AVAILABLE_EXTERNALLY | linkage::LINKONCE_ODR | linkage::WEAK_ODR => {
                !self.has_interposition
            }
            _ => false,
        }
    }

    fn final_content(&self, global: Value) -> Option<Value> {
        let is_fixed = global.kind() == value_kind::VARIABLE
            && global.is_read_only().holds()
            && !global.is_externally_initialized().holds()
            && self.is_final(global);
        is_fixed.then(|| global.initializer())?
    }
}

/// The alignment of a global's address in bytes, or 0.
pub fn alignment(global: Value, types: &mut Types, kinds: &MetadataKinds) -> u32 {
    // What lies before a function's entry is aligned in its place. Metadata such as `!kcfi_type` puts words there.
    let has_words_before = || {
        global.setting("patchable-function-prefix").is_some()
            || global.global_attachments().iter().any(|(kind, _)| ![kinds.dbg, kinds.prof].contains(kind))
    };
    match global.kind() {
        value_kind::FUNCTION if global.has_prefix().holds() => 0,
        value_kind::FUNCTION if has_words_before() => types.target.function_pointer_alignment(0),
        value_kind::FUNCTION => types.target.function_pointer_alignment(global.alignment()),
        value_kind::VARIABLE if global.alignment() != 0 => global.alignment(),
        value_kind::VARIABLE if types.size(global.value_type()).is_some() => {
            // A definition from another module need only have the alignment that the ABI asks for.
            let is_placed_here = !global.is_declaration().holds()
                && matches!(global.linkage(), linkage::EXTERNAL | linkage::INTERNAL | linkage::PRIVATE);
            if is_placed_here {
                types.data_layout.preferred_alignment(global)
            } else {
                types.data_layout.alignment(global.value_type())
            }
        }
        _ => 0,
    }
}

/// A constant as it lies in memory, if it is made of integers of whole bytes. Padding is zero.
fn bytes(constant: Value, size: usize, types: &mut Types, undefined: &mut Vec<Range<usize>>) -> Option<Box<[u8]>> {
    let mut bytes = vec![0; size];
    let mut pending = vec![(constant, 0)];
    while let Some((part, offset)) = pending.pop() {
        let ty = part.ty();
        let mut place = |data: &[u8], unit: usize, is_big_endian: bool| {
            let place = bytes.get_mut(offset as usize..)?.get_mut(..data.len())?;
            place.copy_from_slice(data);
            if is_big_endian != types.target.is_big_endian {
                place.chunks_mut(unit).for_each(<[u8]>::reverse);
            }
            Some(())
        };
        match part.kind() {
            value_kind::ZEROS | value_kind::NULL => {}
            _ if types.data_layout.size(ty) == 0 => {}
            value_kind::UNDEF => undefined.push(offset as usize..(offset + types.data_layout.size(ty)) as usize),
            value_kind::INTEGER
                if ty.kind() == type_kind::INTEGER && ty.width() <= 64 && ty.width().is_multiple_of(8) =>
            {
                let length = ty.width() as usize / 8;
                place(&part.bits().to_le_bytes()[..length], length, false)?;
            }
            value_kind::DATA_ARRAY | value_kind::DATA_VECTOR if ty.element().kind() == type_kind::INTEGER => {
                let unit = ty.element().width() as usize / 8;
                let is_packed = types.data_layout.size(ty.element()) == unit as u64;
                is_packed.then(|| place(part.data(), unit, cfg!(target_endian = "big")))??;
            }
            value_kind::ARRAY => {
                let stride = types.data_layout.size(ty.element());
                pending.extend(part.operands().zip(0..).map(|(element, index)| (element, offset + index * stride)));
            }
            value_kind::STRUCT => {
                let start = |index| offset + types.data_layout.field_offset(ty, index);
                pending.extend(part.operands().zip(0..).map(|(field, index)| (field, start(index))));
            }
            _ => return None,
        }
    }
    Some(bytes.into())
}
