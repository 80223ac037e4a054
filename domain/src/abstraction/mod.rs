//! What all domains have in common.

mod arguments;
pub mod contract;
mod domain;
mod element;
pub mod text;

pub use contract::Abstract;
pub use domain::{Domain, Run};
pub use element::{Element, MAX_WORDS, Operand, Packed};
