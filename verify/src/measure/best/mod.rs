//! The best result of one case.

mod bracket;
mod case;
mod proofs;
mod search;
mod settle;

pub use bracket::{Bracket, Witness};
pub(crate) use case::{Case, CaseSearch, Effort};
pub(crate) use proofs::Proofs;
pub use search::Search;
pub use settle::{bracket, brief_bracket};
pub(crate) use settle::{check, quick_bracket};
