//! The analysis, from IR to facts.

mod reader;
