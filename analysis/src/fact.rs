//! What holds of one value.

use soundbits_domain::{Bits, FloatClass, Product};

/// What holds of a value whenever it is not poison, in every run that has no undefined behaviour. For a value that
/// comes from `undef` it holds of every choice, and for a vector of every lane.
#[derive(Clone, Copy)]
pub enum Fact {
    /// Of an integer of up to 64 bits, or of an address.
    Integer(Product<Bits>),
    /// Of a `half`, a `float` or a `double`.
    Float(Float),
    /// The value is never computed, or is always poison.
    Empty,
    /// Its type has no facts.
    Unknown,
}

/// What holds of a float.
#[derive(Clone, Copy)]
pub struct Float {
    /// The classes that it can be in, and its sign.
    pub class: FloatClass<Bits>,
    /// Its bits, if they are always the same.
    pub constant: Option<Bits>,
}

impl Float {
    pub(crate) fn exactly(bits: Bits) -> Self {
        Self { class: FloatClass::of(bits), constant: Some(bits) }
    }
}

impl From<FloatClass<Bits>> for Fact {
    fn from(class: FloatClass<Bits>) -> Self {
        Self::Float(Float { class, constant: None })
    }
}
