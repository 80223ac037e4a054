//! Measures rules against the best result, and against each other.

mod accelerators;
mod any_domain;
pub mod best;
pub mod compare;
mod engine;
pub mod harvest;
mod known_bits;
pub mod laws;
pub mod precision;
pub mod timing;
mod too_large;

pub use accelerators::has_cheap_cases;
pub use known_bits::{lanes, sweep};
pub use too_large::TooLarge;
