//! LLVM IR in, facts about each value out.

pub mod ir;
mod llvm;
pub mod meaning;

pub use llvm::{Input, Line, Listing, Place, ReadError, llvm_version, read, read_bytes};
