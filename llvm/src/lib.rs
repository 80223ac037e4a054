//! Reads LLVM IR into a small IR of our own, and says what each of its instructions means.

pub mod ir;
pub mod meaning;
mod read;

pub use read::{Input, Line, Listing, Place, ReadError, llvm_version, read, read_bytes};
