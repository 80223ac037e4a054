//! LLVM IR in, facts about each value out.

pub mod ir;
