//! What it takes to run a function, beyond what an analysis needs.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Declaration, Marker, Pointee, Type, ValueId};

/// The rest of a function. See [`Input::read_in_detail`](crate::Input::read_in_detail).
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Detail {
    /// Where it is written.
    pub source: Option<Source>,
    /// Its name there with the modules and types around it, as in `bits::Bits::add`, if the debug information has it.
    pub path: Option<String>,
    /// Its types in the source, if the debug information has them.
    pub declaration: Option<Declaration>,
    /// Whether an optimiser knew all its callers, and so may have fitted its parameters and its body to them.
    pub is_tailored: bool,
    /// Whether it has string attributes, in which a compiler notes its options.
    pub has_settings: bool,
    /// How it expects to be called.
    pub interface: Interface,
    /// One for each instruction.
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
    /// Those of its metadata, about its value and its accesses.
    pub markers: Vec<Marker>,
    /// If it is a call, how it calls.
    pub call: Option<Box<Interface>>,
    /// If it is inline assembly that only scans its first argument's bits, how.
    pub bit_scan: Option<BitScan>,
}

/// x86's `bsf` or `bsr`: the place of the lowest or the highest set bit.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct BitScan {
    /// Whether it is the highest.
    pub is_reverse: bool,
    /// Whether zero gives the second argument. If not, it gives an undefined value.
    pub has_fallback: bool,
}

/// What one side of a call says of it: the caller's, or the callee's.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Interface {
    /// LLVM's number for the calling convention.
    pub convention: u32,
    /// Those about the whole call.
    pub markers: Vec<Marker>,
    /// One for each argument.
    pub parameters: Vec<Passing>,
    /// What it returns.
    pub result: Passing,
}

/// A parameter, an argument or a result.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Passing {
    /// Its type.
    pub ty: Type,
    /// Those of its attributes.
    pub markers: Vec<Marker>,
}

impl Interface {
    /// Each parameter, and then the result.
    pub fn passings(&self) -> impl Iterator<Item = &Passing> {
        self.parameters.iter().chain([&self.result])
    }
}

impl Passing {
    /// What it copies, if it is `byval`.
    pub fn by_value(&self) -> Option<Pointee> {
        self.markers.iter().find_map(|marker| if let Marker::ByValue(it) = *marker { Some(it) } else { None })
    }

    /// What is returned there, if it is `sret`.
    pub fn result(&self) -> Option<Pointee> {
        self.markers.iter().find_map(|marker| if let Marker::Result(it) = *marker { Some(it) } else { None })
    }

    /// What an `align` attribute says, in bytes.
    pub fn alignment(&self) -> Option<u64> {
        self.markers.iter().find_map(|marker| if let Marker::Aligned(bytes) = *marker { Some(bytes) } else { None })
    }
}
