//! What it takes to run a function, beyond what an analysis needs.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Promise, Type, ValueId};

/// The rest of a function. See [`Input::read_in_detail`](crate::Input::read_in_detail).
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Detail {
    /// Where it is written.
    pub source: Option<Source>,
    /// Whether Clang wrote it, which marks an integer parameter `noundef`, and not a struct that is passed as one.
    pub is_from_clang: bool,
    /// What it returns.
    pub result: Passing,
    /// One for each argument.
    pub parameters: Vec<Passing>,
    /// One for each instruction that LLVM has.
    pub instructions: FxHashMap<ValueId, InstructionDetail>,
}

/// A file and a line, from the debug information.
pub type Source = (String, u32);

/// The rest of an instruction.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct InstructionDetail {
    /// Where it comes from.
    pub source: Option<Source>,
    /// Of an alloca, a load or a store, in bytes.
    pub alignment: u64,
    /// One for each argument of a call.
    pub arguments: Vec<Passing>,
    /// Whether it is a call whose calling convention is not its callee's.
    pub has_other_convention: bool,
}

/// A parameter, an argument or a result, with its attributes.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Passing {
    /// Its type.
    pub ty: Type,
    /// Unless it would be empty.
    pub promise: Option<Promise>,
    /// `noundef`.
    pub is_noundef: bool,
    /// `noalias` or `dead_on_return`: no other argument points at the same object.
    pub is_exclusive: bool,
    /// `dereferenceable`, in bytes.
    pub dereferenceable: Option<u64>,
    /// `byval`: the callee gets a copy.
    pub by_value: Option<Pointee>,
    /// `sret`: the result goes there.
    pub result: Option<Pointee>,
}

/// What a pointer is said to point at.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pointee {
    /// Its type.
    pub ty: Type,
    /// In bytes.
    pub size: u64,
    /// In bytes.
    pub alignment: u64,
}
