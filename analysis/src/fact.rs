//! What holds of one value.

use soundbits_domain::{Bits, FloatSign, Product};

/// What holds of a value whenever it is not poison, in every run that has no undefined behaviour. For a value that
/// comes from `undef` it holds of every choice, and for a vector of every lane.
#[derive(Clone, Copy)]
pub enum Fact {
    /// Of an integer of up to 64 bits, or of an address.
    Integer(Product<Bits>),
    /// Of a `half`, a `float` or a `double`.
    Float(FloatSign<Bits>),
    /// The value is never computed, or is always poison.
    Empty,
    /// Its type has no facts.
    Unknown,
}
