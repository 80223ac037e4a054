//! LLVM IR in, facts about each value out.

mod engine;
mod facts;
pub mod ir;
mod llvm;
pub mod meaning;

pub use engine::{Analyzer, Call, Options, Step, analyze, explain, map_functions, rule_calls};
pub use facts::{Fact, Facts};
pub use llvm::{Input, Line, Listing, Place, ReadError, llvm_version, read, read_bytes};
