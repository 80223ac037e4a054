//! The reduced product of several domains.

mod domain;
mod text;
mod value;

pub use domain::ProductDomain;
pub use value::{Part, Product};
