//! Types.

use serde::{Deserialize, Serialize};
use soundbits_domain::MAX_WIDTH;

/// A scalar, or a vector of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Type {
    /// The type of each lane.
    pub scalar: Scalar,
    /// How many there are.
    pub lanes: VectorLength,
}

/// Any type but a vector.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Scalar {
    /// Of this many bits, which may be more than 128.
    Integer(u32),
    /// An address of this many bits, all of which an offset may change. Other pointers are [`Other`](Self::Other).
    Pointer(u32),
    /// `half`, `float` or `double`, by its width.
    Float(u32),
    /// A struct or an array.
    Aggregate(LayoutId),
    /// No value.
    Void,
    /// Anything else.
    Other,
}

/// The length of a vector.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum VectorLength {
    /// It is no vector.
    None,
    /// This many.
    Fixed(u32),
    /// Known at run time only.
    Scalable,
}

/// A position in [`Module::layouts`](super::Module::layouts).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct LayoutId(pub u32);

/// How a struct or an array lies in memory.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Layout {
    /// Its fields, and its size in bytes with any padding.
    #[expect(missing_docs, reason = "the variant's comment says it")]
    Struct { fields: Vec<Field>, size: u64 },
    /// `length` elements, `stride` bytes apart.
    #[expect(missing_docs, reason = "the variant's comment says it")]
    Array { element: Type, length: u64, stride: u64 },
}

/// One member of a struct.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    /// Its type.
    pub ty: Type,
    /// In bytes.
    pub offset: u64,
}

impl Scalar {
    /// The width of an integer or an address of up to 128 bits.
    #[inline]
    pub fn word_width(self) -> Option<u32> {
        if let Self::Integer(width @ ..=MAX_WIDTH) | Self::Pointer(width @ ..=MAX_WIDTH) = self {
            Some(width)
        } else {
            None
        }
    }
}

impl Type {
    /// The width of each lane, if that is an integer of up to 128 bits.
    #[inline]
    pub fn integer_width(self) -> Option<u32> {
        if let Scalar::Integer(width @ ..=MAX_WIDTH) = self.scalar { Some(width) } else { None }
    }
}

impl From<Scalar> for Type {
    fn from(scalar: Scalar) -> Self {
        Self { scalar, lanes: VectorLength::None }
    }
}
