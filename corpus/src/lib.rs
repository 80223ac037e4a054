//! Things to try rules on.
//!
//! A case starts as concrete inputs with a defined result, and then forgets some of their bits. So
//! it always has a defined result, and comes with the inputs that show it.
//!
//! ```
//! use soundbits_corpus::{Cases, Sampler};
//! use soundbits_domain::Abstract;
//! use soundbits_transfer::{Shape, Signature, meaning::div::udiv_exact};
//!
//! let cases = Cases { sampler: Sampler::Varied, signature: Signature::BINARY, shape: Shape::of(64), seed: 0 };
//! let case = cases.get(7, |inputs| udiv_exact(inputs[0], inputs[1]).defined).unwrap();
//! assert!(case.operands[0].contains(case.inputs[0]));
//! assert_eq!(case.inputs[0].unsigned() % case.inputs[1].unsigned(), 0);
//! ```

mod cases;
pub mod ordinary;
mod repair;
mod sampler;
pub mod wrong;

pub use cases::{Case, Cases, PerInput};
pub use sampler::{Random, Sampler};

/// The report of a harvest: the operands that rules met most often in some real programs.
pub const HARVEST: &str = include_str!("../harvest.json");
