//! The reduced product of several domains.

mod domain;
mod text;
mod value;

pub use value::ProductDomain;
pub use value::{Part, Product};
