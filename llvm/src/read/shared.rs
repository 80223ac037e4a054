//! What all of a module's functions are converted with.

use super::api;
use super::debug_info::SourceTypes;
use super::globals::Globals;
use super::kinds::{AttributeKinds, MetadataKinds};
use super::metadata::Nodes;
use super::printer::Printer;
use super::types::Types;

/// A verified module of LLVM's, and what has been converted of it.
pub struct Shared {
    pub context: api::Context,
    pub types: Types,
    pub globals: Globals,
    pub attributes: AttributeKinds,
    pub metadata: MetadataKinds,
    pub printer: Printer,
    pub nodes: Nodes,
    pub source_types: SourceTypes,
    pub files: indexmap::IndexSet<Vec<u8>, rustc_hash::FxBuildHasher>,
    pub is_detailed: bool,
    pub is_x86: bool,
}
