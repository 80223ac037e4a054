//! Operands on which a rule is wrong.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Operands on which a rule was run and was wrong. Words are binary, high bit first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Counterexample {
    /// The abstract operands.
    pub operands: Vec<String>,
    /// A concrete member of each operand, and then the operation's free choices if it has any, such
    /// as the edge into a phi.
    pub inputs: Vec<String>,
    /// The rule's result.
    pub claimed: String,
    /// The operation's result for the inputs, or `none` if a defect shows where it has no defined one.
    pub actual: String,
    /// What went wrong in an imported rule, if more than its result did: a class, a colon, and what happened where.
    /// The classes are `undefined behaviour`, `poison`, `uninitialised`, `panic`, `endless loop` and
    /// `ill-formed result`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub defect: Option<String>,
    /// A bit in which the two disagree, counted from the lowest, if the result is known bits.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wrong_bit: Option<u32>,
    /// Where the result is a project's state, each of its facts that keeps `actual` out, with the fields that do.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub broken_facts: Vec<String>,
    /// How to rule out these operands, if a project's manifest may well have meant to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
    /// What a project's natively compiled code does for the operands, as in `gives the same result` or `traps`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub machine_code: Option<String>,
    /// The best result, unless it could not be settled.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub best: Option<String>,
    /// Where the rule is written, or in compiled code the line that went wrong, as `FILE:LINE`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    /// A shell command that runs the rule on the operands.
    pub replay: String,
}
