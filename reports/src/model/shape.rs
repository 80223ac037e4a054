//! A width, or a cast's pair of widths.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The widths of one result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Shape {
    /// A cast's result width. For other operations, the width of the widest operand or result.
    pub width: u32,
    /// The width that a cast starts from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from_width: Option<u32>,
}

impl Shape {
    /// The width that `--widths` selects it by.
    pub fn widest(self) -> u32 {
        self.width.max(self.from_width.unwrap_or(0))
    }

    pub(crate) fn subject(self, rule: &str) -> String {
        format!("{rule} at width {self}")
    }

    /// Smallest first.
    pub(crate) fn order(self) -> (u32, u32, Option<u32>) {
        (self.widest(), self.width, self.from_width)
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.from_width {
            Some(from) => write!(out, "{} from {from}", self.width),
            None => write!(out, "{}", self.width),
        }
    }
}
