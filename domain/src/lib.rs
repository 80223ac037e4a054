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
mod demanded;
mod domain;
mod either;
mod element;
mod exact;
pub mod float;
mod float_sign;
mod known_bits;
mod known_bits_domain;
mod multiple;
mod non_zero;
mod outcome;
mod pattern;
mod power_of_two;
mod product;
mod product_domain;
mod product_text;
mod range;
mod range_domain;
mod sign_bits;
mod simplification;
pub mod text;
mod word;

pub use bits::{Bits, MAX_WIDTH};
pub use boolean::{Boolean, Choose};
pub use bounds::Bounds;
pub use contract::Abstract;
pub use demanded::{Demanded, DemandedDomain};
pub use domain::{Domain, Run};
pub use element::{Element, MAX_WORDS, Operand, Packed};
pub use exact::{Exact, ExactDomain};
pub use float_sign::{Classes, FloatSign, FloatSignDomain};
pub use known_bits::KnownBits;
pub use known_bits_domain::KnownBitsDomain;
pub use multiple::{Multiple, MultipleDomain};
pub use non_zero::{NonZero, NonZeroDomain};
pub use outcome::Outcome;
pub use pattern::PatternError;
pub use power_of_two::{PowerOfTwo, PowerOfTwoDomain, has_at_most_one_bit};
pub use product::{Part, Product};
pub use product_domain::ProductDomain;
pub use range::Range;
pub use range_domain::RangeDomain;
pub use sign_bits::{SignBits, SignBitsDomain};
pub use simplification::{Simplification, SimplificationDomain, WithConstant};
pub use word::Word;
