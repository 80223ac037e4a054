//! What the conversions of a module's functions share.

use super::api;
use super::function::Converter;
use super::globals::Globals;
use super::promises::{AttributeKinds, MetadataKinds, RangeReader};
use super::types::Types;
use crate::ir;

/// A verified module of LLVM's, and what has been converted of it.
pub struct Shared {
    pub context: api::Context,
    pub types: Types,
    pub globals: Globals,
    pub attributes: AttributeKinds,
    pub metadata: MetadataKinds,
    pub ranges: RangeReader,
}

/// Converts a module that has passed the verifier.
pub fn convert(context: api::Context, module: api::Module) -> ir::Module {
    let mut types = Types::new(module);
    let mut shared = Shared {
        context,
        globals: Globals::new(module, &mut types),
        types,
        attributes: AttributeKinds::new(|name| api::attribute_kind(name.as_ptr(), name.len())),
        metadata: MetadataKinds::new(|name| context.metadata_kind(name.as_ptr(), name.len() as u32)),
        ranges: RangeReader::new(context),
    };
    let definitions = std::mem::take(&mut shared.globals.definitions);
    let functions = definitions.into_iter().map(|function| Converter::convert(&mut shared, function)).collect();
    let Shared { types, globals, .. } = shared;
    ir::Module { functions, globals: globals.list, layouts: types.layouts, is_big_endian: types.target.is_big_endian }
}
