//! The report of `soundbits list`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Entry, Status};

/// One rule.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Listing {
    /// The rule's full name.
    pub rule: String,
    /// The widths of its operands and its result, as in `(w, w) -> 1`.
    pub signature: String,
    /// The domains of its operands and its result, as in `(range, range) -> known-bits`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub domains: Option<String>,
    /// Whether it is a past bug, kept to be refuted. Left out if it is not.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub known_wrong: bool,
    /// Whether it comes from an outside peer, and so can be tested but not proved.
    pub black_box: bool,
    /// Where it is written, as `FILE:LINE`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
}

impl Entry for Listing {
    fn key(&self) -> impl Ord {
        &self.rule
    }

    fn subject(&self) -> String {
        self.rule.clone()
    }

    fn status(&self) -> Status {
        Status::Holds
    }
}
