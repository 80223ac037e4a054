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
        /// Whether several structs declare them, as in C++'s `std::tuple`. Their order then need not be the user's.
        is_scattered: bool,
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

impl Declaration {
    /// The name of a record that it takes or gives, and whose integers are scattered.
    pub fn scattered(&self) -> Option<&str> {
        self.parameters.iter().chain([&self.result]).find_map(|ty| match ty.referent() {
            SourceType::Record { name, is_scattered: true, .. } => {
                Some(if name.is_empty() { "a struct" } else { name })
            }
            _ => None,
        })
    }
}

impl SourceType {
    /// What it points at, or itself if it is no pointer.
    pub fn referent(&self) -> &Self {
        if let Self::Pointer(to) = self { to } else { self }
    }
}

impl Integer {
    /// The bits that it takes in memory.
    pub fn size(self) -> u32 {
        self.bits.next_multiple_of(8)
    }
}
