//! The report of `soundbits compare`.

use anyhow::{Result, ensure};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::limits;
use crate::precision::{Interval, Totals};
use crate::prove::Verdict;
use crate::{Counterexample, Entry, Method, Shape, Status};

/// How two rules compare at one width, or two casts at one pair of widths. Each case that has a
/// defined result is a win for one side, a tie, incomparable, unsound or unsettled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Comparison {
    /// The widths.
    #[serde(flatten)]
    pub shape: Shape,
    /// Which cases the counts are over.
    pub method: Method,
    /// The number of cases that have a defined result.
    pub cases: u64,
    /// The rule that was named first.
    pub first: Side,
    /// The rule that was named second.
    pub second: Side,
    /// The results are the same.
    pub ties: u64,
    /// Each rule knows something that the other does not.
    pub incomparable: u64,
    /// A rule's result excludes a real value.
    pub unsound: u64,
    /// A result that claims more than the other was shown neither right nor wrong.
    pub unsettled: u64,
    /// Where sampled and no result is in doubt, how much more the first rule knows in a case.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lead: Option<Lead>,
    /// Whether the first rule must never be worse than the second. Left out if it may be.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub fails_on_loss: bool,
    /// What else is asked of a patch. Only the rules of two versions of a project have it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub review: Option<Box<Review>>,
}

/// The first rule's score less the second's, on the same cases.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Lead {
    /// What a score counts.
    pub unit: String,
    /// Over the sample.
    pub mean: f64,
    /// A 95% confidence interval for the mean over the whole distribution.
    pub interval: Interval,
}

/// Each pair is the first rule's and then the second's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Review {
    /// Whether each is sound.
    pub verdicts: [Verdict; 2],
    /// What the totals count.
    pub unit: String,
    /// Each against the best result, on all operands. Left out unless the method is exhaustive.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub totals: Option<[Totals; 2]>,
    /// Left out if the harvest has nothing of this width.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub real: Option<RealOperands>,
}

/// Two rules on a harvest's operands, each of which counts as often as it was met.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct RealOperands {
    /// The calls in which each knows all that the other does, and more.
    pub wins: [u64; 2],
    /// Each knows something that the other does not.
    pub incomparable: u64,
    /// Each against the best result.
    pub totals: [Totals; 2],
}

/// One of the two rules.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Side {
    /// The rule's full name.
    pub rule: String,
    /// The cases in which it knows all that the other does, and more.
    pub wins: u64,
    /// Whether it is at least as precise as the other on every input at this width.
    pub never_worse: NeverWorse,
    /// Why that is not proved.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
    /// How it panicked or passed a limit, which left this width without cases.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fault: Option<String>,
    /// The run's smallest input on which it knows something that the other does not, if that has this width.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub smallest_win: Option<Win>,
    /// The run's smallest input on which it is unsound, if that has this width.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub counterexample: Option<Box<Counterexample>>,
}

/// The evidence that a rule is never less precise than another, from strongest to weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum NeverWorse {
    /// The solver showed it for all operands.
    Proved,
    /// It held on every input, and the solver did not prove it.
    Enumerated,
    /// It held on the inputs that were tried.
    NotProved,
    /// On some input, the other rule knows something that this one does not.
    Refuted,
}

/// Operands on which a rule knows something that the other does not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Win {
    /// The abstract operands.
    pub operands: Vec<String>,
    /// This rule's result.
    pub result: String,
    /// The other rule's result.
    pub other_result: String,
    /// A shell command that runs this rule on the operands.
    pub replay: String,
}

impl Comparison {
    pub(crate) fn sides(&self) -> [&Side; 2] {
        [&self.first, &self.second]
    }

    pub(crate) fn is_unsound(&self) -> bool {
        let has_counterexample = self.sides().iter().any(|side| side.counterexample.is_some());
        !self.is_mended() && (self.unsound > 0 || has_counterexample)
    }

    /// Whether a patch makes an unsound rule sound. What that rule claimed is no measure of the new one.
    fn is_mended(&self) -> bool {
        self.review.as_ref().is_some_and(|review| review.verdicts == [Verdict::Proved, Verdict::Refuted])
    }

    /// Whether a review left the first rule's soundness open.
    pub(crate) fn is_unproved(&self) -> bool {
        self.review.as_ref().is_some_and(|review| review.verdicts[0].status() == Status::Undecided)
    }

    /// What was found of the first rule's never being worse, if that is required.
    pub(crate) fn required(&self) -> Option<NeverWorse> {
        (self.fails_on_loss && !self.is_mended()).then_some(self.first.never_worse)
    }

    pub(crate) fn rules(&self) -> [&String; 2] {
        self.sides().map(|side| &side.rule)
    }
}

impl Entry for Comparison {
    fn key(&self) -> impl Ord {
        (self.rules(), self.shape.order())
    }

    fn subject(&self) -> String {
        self.shape.subject(&format!("{} against {}", self.first.rule, self.second.rule))
    }

    fn status(&self) -> Status {
        if self.is_unsound() || self.required() == Some(NeverWorse::Refuted) {
            Status::Fails
        } else if self.cases == 0 || self.required() == Some(NeverWorse::NotProved) || self.is_unproved() {
            Status::Undecided
        } else {
            Status::Holds
        }
    }

    fn check(&self) -> Result<()> {
        self.rules().into_iter().try_for_each(|rule| limits::check_place(rule, self.shape))?;
        for (side, other) in [(&self.first, &self.second), (&self.second, &self.first)] {
            let loses = other.wins > 0 || other.smallest_win.is_some() || self.incomparable > 0;
            ensure!(
                !loses || side.never_worse > NeverWorse::Enumerated,
                "it says that {} is never worse, beside a case where it is",
                self.shape.subject(&side.rule)
            );
        }
        Ok(())
    }
}
