//! Generates functions, has LLVM read them, runs them in an interpreter of their own, and checks the analysis.

mod arithmetic;
mod builder;
mod changes;
mod choices;
mod control;
mod facts;
mod float_instructions;
mod floats;
mod instructions;
mod numbers;
mod program;
mod relatives;
mod run;
mod subject;
mod text;
