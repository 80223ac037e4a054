//! What the conversions of a module's functions share.

use super::api;
use super::debug_info::SourceTypes;
use super::function::Converter;
use super::globals::Globals;
use super::kinds::{AttributeKinds, MetadataKinds};
use super::metadata::Nodes;
use super::parse::{UNNAMED, shortened};
use super::printer::Printer;
use super::shared::Shared;
use super::types::Types;
use crate::ir;

/// Converts a module that has passed the verifier.
pub fn convert(context: api::Context, module: api::Module, is_detailed: bool) -> ir::Module {
    let mut types = Types::new(module);
    let attributes = AttributeKinds::new(|name| api::attribute_kind(name.as_ptr(), name.len()));
    let mut shared = Shared {
        context,
        globals: Globals::new(module, &mut types, &attributes, is_detailed),
        types,
        attributes,
        metadata: MetadataKinds::new(|name| context.metadata_kind(name.as_ptr(), name.len() as u32)),
        printer: Printer::new(context),
        nodes: Nodes::new(context),
        source_types: SourceTypes::new(context),
        files: Default::default(),
        is_detailed,
        is_x86: matches!(module.triple().to_bytes(), [b'x', b'8', b'6', ..] | [b'i', _, b'8', b'6', ..]),
    };
    let definitions = std::mem::take(&mut shared.globals.definitions);
    let functions = definitions.into_iter().map(|function| Converter::convert(&mut shared, function)).collect();
    let Shared { types, globals, files, .. } = shared;
    let source_file = Some(String::from_utf8_lossy(module.source_file()).into_owned());
    ir::Module {
        functions,
        source_file: source_file.filter(|name| name.as_bytes() != UNNAMED.to_bytes()),
        files: files.iter().map(|file| shortened(&String::from_utf8_lossy(file))).collect(),
        has_notes: module.first_named_metadata().is_some(),
        globals: globals.list,
        layouts: types.layouts,
        is_big_endian: types.target.is_big_endian,
    }
}
