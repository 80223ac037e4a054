//! Runs a rule on many cases at once.
//!
//! [`Lanes`] is the SIMD form of `Word`. Code gets a processor's wider instructions only if all of it is inlined
//! into one function that enables them, and no compiler promises that of a rule. So the generic rule is run once, to
//! record its primitives as a [`Program`], and one small loop applies those to lanes. That loop alone is compiled for
//! each instruction set, and it serves every rule, a user's too.

mod instructions;
mod lane;
mod machine;
mod program;
mod word;

pub use instructions::Instructions;
pub use lane::Lane;
pub use machine::{Column, Machine};
pub use program::Program;
pub use word::{Block, LANES, Lanes, Truths};
