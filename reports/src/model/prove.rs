//! The report of `soundbits prove`.

use std::fmt;

use anyhow::{Result, ensure};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::limits;
use crate::{Counterexample, Entry, Shape, Status};

/// Whether one rule is sound, or has the property that the options name, at one width, or a cast at one pair of widths.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Proof {
    /// The rule's full name.
    pub rule: String,
    /// The widths.
    #[serde(flatten)]
    pub shape: Shape,
    /// What was found.
    pub verdict: Verdict,
    /// Why it is undecided.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// How many cases a tested rule passed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tested_cases: Option<u64>,
    /// What refutes it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub counterexample: Option<Box<Counterexample>>,
    /// What shows that it is not optimal, or not monotone.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lapse: Option<Box<Lapse>>,
    /// The baseline's verdict, if it was checked against a baseline that has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub baseline: Option<Verdict>,
}

/// Operands on which a rule was run, and says less than it could.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Lapse {
    /// The abstract operands.
    pub operands: Vec<String>,
    /// The rule's result.
    pub result: String,
    /// A sound result that says more, or else the rule's own for the wider operands.
    pub better: String,
    /// For monotonicity, operands with all the members of the others.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub wider: Vec<String>,
    /// A shell command that runs the rule on the operands.
    pub replay: String,
}

/// What was found, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// The solver showed that the rule has the property for all operands.
    Proved,
    /// A black box passed the cases that were tried. It is not proved.
    Tested,
    /// Neither a proof nor a counterexample was found.
    Undecided,
    /// The rule does not have the property.
    Refuted,
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.serialize(out)
    }
}

impl Verdict {
    pub(crate) fn status(self) -> Status {
        match self {
            Self::Proved => Status::Holds,
            Self::Tested | Self::Undecided => Status::Undecided,
            Self::Refuted => Status::Fails,
        }
    }
}

impl Entry for Proof {
    fn key(&self) -> impl Ord {
        (&self.rule, self.shape.order())
    }

    fn subject(&self) -> String {
        self.shape.subject(&self.rule)
    }

    fn status(&self) -> Status {
        self.verdict.status()
    }

    fn is_in_baseline(&self) -> bool {
        self.baseline.is_some()
    }

    fn check(&self) -> Result<()> {
        limits::check_place(&self.rule, self.shape)?;
        let evidence = [
            (self.counterexample.is_some() || self.lapse.is_some(), Verdict::Refuted, "a counterexample"),
            (self.reason.is_some(), Verdict::Undecided, "a reason why it is undecided"),
            (self.tested_cases.is_some(), Verdict::Tested, "a count of tested cases"),
        ];
        for (is_present, best, what) in evidence {
            let verdict = self.verdict;
            ensure!(!is_present || verdict >= best, "it says that {} is {verdict}, beside {what}", self.subject());
        }
        Ok(())
    }
}
