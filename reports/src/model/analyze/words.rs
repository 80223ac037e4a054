//! Facts that are text in a file and a few words in memory, where a report may hold millions of them.

use std::borrow::Cow;
use std::fmt;
use std::str::FromStr;

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A symbol for each bit of a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    /// There is no value.
    Empty,
    /// `0` or `1` for each bit that is `known`, and `?` for the others. Above 128 bits, none is known.
    #[expect(missing_docs, reason = "the variant's comment says it")]
    Bits { width: u32, known: u128, ones: u128 },
}

impl Pattern {
    /// No bit is known.
    pub fn unknown(width: u32) -> Self {
        Self::Bits { width, known: 0, ones: 0 }
    }

    /// A mask, of which every bit is known.
    pub fn mask(width: u32, ones: u128) -> Self {
        Self::Bits { width, known: all_ones(width), ones }
    }

    /// How many bits are known. Of no value, none are.
    pub fn known_count(self) -> u32 {
        if let Self::Bits { known, .. } = self { known.count_ones() } else { 0 }
    }
}

pub(crate) fn all_ones(width: u32) -> u128 {
    !u128::MAX.unbounded_shl(width)
}

impl fmt::Display for Pattern {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self::Bits { width, known, ones } = *self else { return out.write_str("empty") };
        (128..width).try_for_each(|_| out.write_str("?"))?;
        let mut symbols = [0; 128];
        let symbols = &mut symbols[..width.min(128) as usize];
        for (symbol, place) in symbols.iter_mut().rev().zip(0..) {
            *symbol = b"??01"[((known >> place & 1) << 1 | ones >> place & 1) as usize];
        }
        out.write_str(str::from_utf8(symbols).expect("the symbols are ASCII"))
    }
}

impl FromStr for Pattern {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_allowed = |symbol| symbol == b'?' || text.len() <= 128 && matches!(symbol, b'0' | b'1');
        if text.is_empty() || !text.bytes().all(is_allowed) {
            return if text == "empty" {
                Ok(Self::Empty)
            } else {
                Err("expected a 0, 1 or ? for each bit, or `empty`")
            };
        }
        let mask = |is_set: fn(u8) -> bool| text.bytes().fold(0, |mask, symbol| mask << 1 | u128::from(is_set(symbol)));
        Ok(Self::Bits { width: text.len() as u32, known: mask(|s| s != b'?'), ones: mask(|s| s == b'1') })
    }
}

/// The unsigned numbers from `first` up to `last`, wrapping around if `first` is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the comment says it")]
pub struct Interval {
    pub width: u32,
    pub first: u128,
    pub last: u128,
}

impl Interval {
    pub(crate) fn is_full(self) -> bool {
        self.last.wrapping_add(1) & all_ones(self.width) == self.first
    }
}

impl fmt::Display for Interval {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}..{}:i{}", self.first, self.last, self.width)
    }
}

impl FromStr for Interval {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = || {
            let (bounds, width) = text.split_once(":i")?;
            let (first, last) = bounds.split_once("..")?;
            let width = width.parse().ok().filter(|width| (1..=128).contains(width))?;
            let bound = |text: &str| text.parse().ok().filter(|&bound| bound <= all_ones(width));
            Some(Self { width, first: bound(first)?, last: bound(last)? })
        };
        parse().ok_or("expected a range such as 3..7:i8")
    }
}

macro_rules! stored_as_text {
    ($($name:ident: $pattern:literal,)*) => {$(
        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
            }
        }

        impl JsonSchema for $name {
            fn schema_name() -> Cow<'static, str> {
                stringify!($name).into()
            }

            fn json_schema(_: &mut SchemaGenerator) -> Schema {
                json_schema!({"type": "string", "pattern": $pattern})
            }
        }
    )*};
}

stored_as_text! {
    Pattern: r"^([01?]+|empty)$",
    Interval: r"^[0-9]+\.\.[0-9]+:i[0-9]+$",
}
