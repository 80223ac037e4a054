//! What each integer operation means, and the rules that analyse it.
//!
//! Every rule is an ordinary function, generic over the word, and is proved sound at widths 1 to
//! 128 by `soundbits prove`.
//!
//! ```
//! use soundbits_transfer::known_bits::add::add;
//!
//! let sum = add("01?0".parse().unwrap(), "0001".parse().unwrap());
//! assert_eq!(sum.to_string(), "01?1");
//! ```
#![no_std]

mod catalogue;
pub mod column;
mod control;
pub mod demanded_bits;
pub mod float_class;
pub mod known_bits;
pub mod meaning;
pub mod multiple;
pub mod negative_zero;
pub mod non_zero;
pub mod power_of_two;
pub mod product;
pub mod range;
pub mod sign_bits;
pub mod table;

pub use catalogue::{Amounts, Family, Function, Name, Opcode, Shape, Signature, Size, Widths, WithSlice, WithWidth};

/// Hands every rule to `table`, always in the same order.
pub fn register<W: soundbits_domain::Word>(table: &mut impl table::Table<W>) {
    known_bits::register(table);
    sign_bits::register(table);
    non_zero::register(table);
    power_of_two::register(table);
    multiple::register(table);
    negative_zero::register(table);
    float_class::register(table);
    demanded_bits::register(table);
    range::register(table);
    product::register(table);
}
