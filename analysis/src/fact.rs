//! What holds of one value.

use soundbits_domain::{Bits128, FloatClass, Native, Product};

/// What holds of a value whenever it is not poison, in every run that has no undefined behaviour. For a value that
/// comes from `undef` it holds of every choice, and for a vector of every lane.
#[derive(Clone, Copy)]
pub enum Fact<N: Native = Bits128> {
    /// Of an integer of up to 128 bits, or of an address.
    Integer(Product<N>),
    /// Of a `half`, a `float` or a `double`.
    Float(Float<N>),
    /// The value is never computed, or is always poison.
    Empty,
    /// Its type has no facts.
    Unknown,
}

/// What holds of a float.
#[derive(Clone, Copy)]
pub struct Float<N: Native = Bits128> {
    /// The classes that it can be in, and its sign.
    pub class: FloatClass<N>,
    /// Its bits, if they are always the same.
    pub constant: Option<N>,
}

impl<N: Native> Float<N> {
    pub(crate) fn exactly(bits: N) -> Self {
        Self { class: FloatClass::of(bits), constant: Some(bits) }
    }
}

impl<N: Native> From<FloatClass<N>> for Fact<N> {
    fn from(class: FloatClass<N>) -> Self {
        Self::Float(Float { class, constant: None })
    }
}
