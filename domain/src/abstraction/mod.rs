//! What all domains have in common.

pub mod contract;
mod domain;
mod element;
pub mod text;
mod value;

pub use domain::{Domain, Run};
pub use element::{Element, MAX_WORDS, Operand, Packed};
pub use value::{Abstract, Arguments, Hint};
