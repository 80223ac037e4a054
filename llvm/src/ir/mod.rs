//! A small IR that holds what soundbits needs of LLVM's. It has passed LLVM's verifier.

mod detail;
mod function;
mod ids;
mod marker;
mod op;
mod source_type;
mod types;

use serde::{Deserialize, Serialize};

pub use detail::{BitScan, Detail, InstructionDetail, Interface, Passing, Source};
pub use function::{Block, Function, Promise, Span, Value};
pub use ids::{BlockId, GlobalId, ValueId};
pub use marker::{Access, Marker, Pointee, Scope, TypePath, TypedBytes};
pub use op::{Binary, Cast, Flags, FloatOp, Intrinsic, Op, Predicate};
pub use source_type::{Declaration, Integer, Member, SourceType};
pub use types::{Field, Layout, LayoutId, Scalar, Type, VectorLength};

/// One file of IR.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Module {
    /// The functions that have a body, in the file's order.
    pub functions: Vec<Function>,
    /// Variables, aliases and functions, with a body or without.
    pub globals: Vec<Global>,
    /// The struct and array types.
    pub layouts: Vec<Layout>,
    /// Whether the target stores the high byte first.
    pub is_big_endian: bool,
    /// The file that it says it was made from. For Rust, the crate's name, a dot and a hash.
    pub source_file: Option<String>,
    /// The files that [`Function::places`] point into.
    pub files: Vec<String>,
    /// Whether it has named metadata, in which a compiler notes its name and its options.
    pub has_notes: bool,
}

impl Module {
    /// Drops the bodies of the functions that `keeps` rejects. It is asked about each once, in order.
    pub fn retain_functions(&mut self, mut keeps: impl FnMut(&Function) -> bool) {
        let (mut positions, mut kept) = (Vec::new(), 0..);
        self.functions.retain(|function| {
            positions.push(if keeps(function) { kept.next() } else { None });
            positions[positions.len() - 1].is_some()
        });
        for global in &mut self.globals {
            global.function = global.function.and_then(|old| positions[old]);
        }
    }
}

/// Something with a name and an address.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Global {
    /// Without its `@`.
    pub name: String,
    /// Its position in [`Module::functions`], if it is a function with a body or an alias of one.
    pub function: Option<usize>,
    /// Whether the linker may put another definition in its place, or leave its address null.
    pub is_replaceable: bool,
    /// Whether it is a function whose calls run the very body that is here, and no other form of its source.
    pub is_exact: bool,
    /// How often the module mentions it, if it is such a function and no other module can.
    pub mentions: Option<usize>,
    /// In bytes, if it is a variable.
    pub size: Option<u64>,
    /// Its bytes, if it is a constant of integers that the linker cannot replace.
    pub content: Option<Box<[u8]>>,
    /// The bytes of the content that are `undef`. Only a module that is read in detail has content with any.
    pub undefined: Vec<std::ops::Range<usize>>,
}
