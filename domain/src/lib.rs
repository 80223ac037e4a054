//! Words, and the abstract domains over them.
//!
//! Code that is generic over [`Word`] runs on machine integers ([`Bits`] up to 64 bits, and [`Bits128`]) and on the
//! prover's symbolic terms, so the code that is proved is the code that runs.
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

mod abstraction;
mod demanded;
mod floats;
mod known_bits;
mod multiple;
mod non_zero;
mod power_of_two;
mod product;
mod range;
mod sign_bits;
mod word;

pub use abstraction::{Abstract, Domain, Element, MAX_WORDS, Operand, Packed, Run, contract, text};
pub use demanded::{Demanded, DemandedDomain, Exact, ExactDomain, Simplification, SimplificationDomain, WithConstant};
pub use floats::{
    Classes, Denormals, FastMath, FloatClass, FloatClassDomain, FloatMode, FloatModeDomain, FloatSign, FloatSignDomain,
    Kinds, kind,
};
pub use known_bits::{Bounds, KnownBits, KnownBitsDomain, PatternError};
pub use multiple::{Multiple, MultipleDomain};
pub use non_zero::{NonZero, NonZeroDomain};
pub use power_of_two::{PowerOfTwo, PowerOfTwoDomain, has_at_most_one_bit};
pub use product::{Part, Product, ProductDomain};
pub use range::{Interval, IntervalDomain, Range, RangeDomain};
pub use sign_bits::{SignBits, SignBitsDomain};
pub use soundbits_macros::contract;
pub use word::{Bits, Bits128, Boolean, Choose, MAX_WIDTH, Native, Outcome, Word, float};
