//! Reports in words and tables, for people. Every other format takes its wording from here.

pub mod analyze;
pub mod compare;
mod counterexample;
mod eval;
mod explanation;
pub(crate) mod figures;
pub mod finding;
mod harvest;
pub mod layout;
pub mod legible;
mod list;
pub(crate) mod overview;
pub mod precision;
pub mod prove;
pub mod report;
pub(crate) mod review;
