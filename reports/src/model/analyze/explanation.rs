//! The chain of rules behind one value's facts.

use std::ops::Not;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::facts::{Facts, Kind};

/// What `--explain` found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Explanation {
    /// The function, without its `@`.
    pub function: String,
    /// The value that was asked about is first. The steps that one rests on follow it, one deeper.
    pub steps: Vec<Step>,
}

/// One link in the chain.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Step {
    /// Zero for the first.
    pub depth: u8,
    /// What it is about, as the IR has it: `%x`, `@table` or `7`.
    pub subject: String,
    /// What that is.
    pub kind: Kind,
    /// What it found.
    pub facts: Facts,
    /// Where that comes from, in a few words.
    pub ground: String,
    /// The branch, switch, select or assume whose condition it uses.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub condition: Option<String>,
    /// The rules that give its facts from those of the next steps.
    pub calls: Vec<RuleCall>,
    /// Whether the steps that it rests on are left out, because they were given already or lie too deep.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub cut: bool,
}

/// One use of a proved rule.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct RuleCall {
    /// Its full name.
    pub rule: String,
    /// What it was given, as `soundbits eval` reads them.
    pub operands: Vec<String>,
    /// What it gave.
    pub result: String,
}
