//! The report of `soundbits eval`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Entry, Shape, Status};

/// One run of a rule.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Evaluation {
    /// The rule's full name.
    pub rule: String,
    /// The case's place among those that were given, counted from 1.
    pub case: usize,
    /// The widths.
    #[serde(flatten)]
    pub shape: Shape,
    /// The abstract operands.
    pub operands: Vec<String>,
    /// The rule's result.
    pub result: String,
    /// The best result, if it was asked for. Where it is unsettled it is `SEEN~BOUND`: the best
    /// result is no more precise than the first, and no less than the second.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub best: Option<String>,
    /// A real value that the result excludes, in binary. One is looked for along with the best result.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub excluded: Option<String>,
    /// What went wrong in an imported rule, as in a counterexample. The result is then `empty`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub defect: Option<String>,
    /// How the rule panicked or passed a limit. The result is then `undecided`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fault: Option<String>,
}

impl Entry for Evaluation {
    fn key(&self) -> impl Ord {
        (&self.rule, self.case, &self.operands, self.shape.order(), &self.best)
    }

    fn subject(&self) -> String {
        format!("{} on {}", self.rule, self.operands.join(" "))
    }

    fn status(&self) -> Status {
        if self.excluded.is_some() || self.defect.is_some() {
            Status::Fails
        } else if self.fault.is_some() || self.best.as_ref().is_some_and(|best| best.contains('~')) {
            Status::Undecided
        } else {
            Status::Holds
        }
    }
}
