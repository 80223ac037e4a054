//! The analysis, from IR to facts.

mod findings;
mod random;
