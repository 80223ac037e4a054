//! What is known of one value.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::words::{Interval, Pattern};

/// The kinds of value that have facts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// An integer.
    Integer,
    /// An address.
    Pointer,
    /// A `half`, a `float` or a `double`.
    Float,
}

/// What is known of a value. `false` means that the fact was not shown, and not that its opposite holds.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Facts {
    /// High bit first. If it is `empty`, the value is never computed or is always poison, and no other
    /// field claims anything.
    pub known_bits: Pattern,
    /// At least this many of the high bits are equal.
    pub sign_bits: u32,
    /// It is never zero.
    pub non_zero: bool,
    /// It has exactly one bit set.
    pub power_of_two: bool,
    /// It has at most one bit set.
    pub power_of_two_or_zero: bool,
    /// The first and the last unsigned number that it may be, wrapping around if the first is the greater.
    /// A float, an empty value and an integer over 128 bits have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub range: Option<Interval>,
    /// For a float, whether it was shown never to be negative zero.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub never_negative_zero: Option<bool>,
    /// For a float, the classes that it can be in, as the domain `float-class` writes them: `nan,pzero:f32`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub float_class: Option<Box<str>>,
}

impl Facts {
    /// These bits, and no other claim.
    pub fn only(known_bits: Pattern) -> Self {
        Self {
            known_bits,
            sign_bits: 1,
            non_zero: false,
            power_of_two: false,
            power_of_two_or_zero: false,
            range: None,
            never_negative_zero: None,
            float_class: None,
        }
    }
}
