//! The report of `soundbits prove`.

use std::fmt;

use anyhow::{Result, ensure};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::limits;
use crate::{Counterexample, Entry, Shape, Status};

/// Whether one rule is sound at one width, or a cast at one pair of widths.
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
    /// The baseline's verdict, if it was checked against a baseline that has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub baseline: Option<Verdict>,
}

/// What was found, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// The solver showed the rule sound for all operands.
    Proved,
    /// A black box passed the cases that were tried. It is not proved.
    Tested,
    /// Neither a proof nor a counterexample was found.
    Undecided,
    /// The rule is unsound.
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
            (self.counterexample.is_some(), Verdict::Refuted, "a counterexample"),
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
