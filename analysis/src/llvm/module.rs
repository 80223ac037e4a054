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
    pub is_detailed: bool,
}

/// Converts a module that has passed the verifier.
pub fn convert(context: api::Context, module: api::Module, is_detailed: bool) -> ir::Module {
    let mut types = Types::new(module);
    let mut shared = Shared {
        context,
        globals: Globals::new(module, &mut types, is_detailed),
        types,
        attributes: AttributeKinds::new(|name| api::attribute_kind(name.as_ptr(), name.len())),
        metadata: MetadataKinds::new(|name| context.metadata_kind(name.as_ptr(), name.len() as u32)),
        ranges: RangeReader::new(context),
        is_detailed,
    };
    let definitions = std::mem::take(&mut shared.globals.definitions);
    let functions = definitions.into_iter().map(|function| Converter::convert(&mut shared, function)).collect();
    let Shared { types, globals, .. } = shared;
    let architecture = module.triple().split(|&byte| byte == b'-').next().unwrap_or_default();
    let is_x86 = architecture.starts_with(b"x86") || architecture.ends_with(b"86");
    ir::Module {
        functions,
        is_x86,
        globals: globals.list,
        layouts: types.layouts,
        is_big_endian: types.target.is_big_endian,
    }
}
