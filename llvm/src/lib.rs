//! Reads LLVM IR into a small IR of our own, and says what each of its instructions means.

pub mod ir;
pub mod meaning;
mod read;

pub use read::{Input, Line, Linked, Listing, Place, ReadError, Stub, isolated, llvm_version, read, read_bytes};
