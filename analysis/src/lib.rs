//! LLVM IR in, facts about each value out.

pub mod ir;
pub mod meaning;
