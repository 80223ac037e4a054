//! Domains, rules and meanings with their types erased.
//!
//! Each shipped rule is compiled here for three kinds of word, which takes minutes. So nothing else is, and the prover is built apart.

pub mod call;
pub mod meaning;
pub mod table;
pub mod value;
