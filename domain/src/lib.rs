//! Words, and the abstract domains over them.
//!
//! Code that is generic over [`Word`] runs on machine integers ([`Bits`]) and on the prover's
//! symbolic terms, so the code that is proved is the code that runs.
//!
//! ```
//! use soundbits_domain::{Bits, KnownBits};
//!
//! let a: KnownBits<Bits> = "01?0".parse().unwrap();
//! let b: KnownBits<Bits> = "0111".parse().unwrap();
//! assert_eq!(a.join(b).to_string(), "01??");
//! assert_eq!(a.meet(b).to_string(), "empty");
//! ```
#![no_std]

mod bits;
mod boolean;
mod bounds;
pub mod contract;
mod known_bits;
mod outcome;
mod pattern;
mod word;

pub use bits::{Bits, MAX_WIDTH};
pub use boolean::{Boolean, Choose};
pub use bounds::Bounds;
pub use contract::Abstract;
pub use known_bits::KnownBits;
pub use outcome::Outcome;
pub use pattern::PatternError;
pub use word::Word;
