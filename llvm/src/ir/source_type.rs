//! Types as the source has them, from debug information.

use serde::{Deserialize, Serialize};

/// A function's types.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Declaration {
    /// With `this` or `self` first, if it has one.
    pub parameters: Vec<SourceType>,
    /// What it returns.
    pub result: SourceType,
}

/// A type, without its aliases and qualifiers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SourceType {
    /// An integer, a character, a truth value or an enumeration.
    Integer(Integer),
    /// A struct, a class, a tuple or an array that holds nothing but integers, however they are nested.
    Record {
        /// Empty if it has none.
        name: String,
        /// In bits, with any padding.
        size: u64,
        /// In the order of the source.
        members: Vec<Member>,
    },
    /// A pointer or a reference.
    Pointer(Box<SourceType>),
    /// Anything else, in words.
    Other(String),
}

/// An integer type.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Integer {
    /// The bits of its value. A truth value has one, and takes a byte.
    pub bits: u32,
    /// Whether it can be negative.
    pub is_signed: bool,
}

/// One integer in a record.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    /// Empty for an element of an array.
    pub name: String,
    /// In bits.
    pub offset: u64,
    /// Its type.
    pub integer: Integer,
}

impl Integer {
    /// The bits that it takes in memory.
    pub fn size(self) -> u32 {
        self.bits.next_multiple_of(8)
    }
}
