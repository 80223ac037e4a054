//! A rule that could not be checked at all.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A rule that was asked for and could not be loaded, so not even its widths are known.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
pub struct Refusal {
    /// The full name that the rule would have had.
    pub rule: String,
    /// Why it was refused.
    pub reason: String,
}

impl fmt::Display for Refusal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} is refused: {}", self.rule, self.reason)
    }
}

impl std::error::Error for Refusal {}
