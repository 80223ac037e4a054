//! The analysis, from IR to facts.

mod random;
mod reader;
