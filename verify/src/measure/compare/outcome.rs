//! What a comparison finds. Each pair is in the order in which the rules were given.

use soundbits_transfer::Shape;

use crate::Value;
use crate::measure::precision::{Interval, Totals};
use crate::prove::{Counterexample, Verdict};
use crate::rule::fault::Fault;

/// All that was found about two rules.
#[derive(Clone, Debug)]
pub struct Comparison {
    /// A row for each shape, sorted by widest width.
    pub rows: Vec<Row>,
    /// For each rule, the smallest input found on which it knows something that the other does not.
    /// An input on which it wins outright is preferred to one on which the two are incomparable.
    pub smallest_win: [Option<Example>; 2],
    /// For each rule, the smallest input found on which it is unsound.
    pub unsound: [Option<Counterexample>; 2],
}

/// The comparison at one shape.
#[derive(Clone, Debug)]
pub struct Row {
    /// The widths.
    pub shape: Shape,
    /// Whether the counts cover every input, rather than samples.
    pub exhaustive: bool,
    /// How the cases came out.
    pub counts: Counts,
    /// Where sampled and no result is in doubt, how much more the first rule scores in a case: the mean, and a paired interval.
    pub lead: Option<(f64, Interval)>,
    /// For each rule, whether it is at least as precise as the other on every input.
    pub never_worse: [NeverWorse; 2],
    /// For each rule, a panic or a limit. A row that has one has no cases.
    pub faults: [Option<Fault>; 2],
    /// Each rule's time for a call through [`Rule`](crate::Rule), unless timing was turned off.
    pub nanoseconds: Option<[f64; 2]>,
    /// If that was asked for, and there is no fault.
    pub review: Option<Review>,
}

/// What else the reviewer of a patch asks of two rules, at one shape.
#[derive(Clone, Debug)]
pub struct Review {
    /// Whether each is sound, if a proof was tried.
    pub verdicts: [Option<Verdict>; 2],
    /// Each against the best result, if every input was tried.
    pub totals: Option<[Totals; 2]>,
    /// How the real operands of this shape came out, if there are any, and each rule against their best results.
    pub real: Option<(Counts, [Totals; 2])>,
}

/// Cases that have a defined result. Each is in one count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    /// For each rule, the cases in which it knows all that the other does, and more.
    pub wins: [u64; 2],
    /// Each result is as precise as the other.
    pub ties: u64,
    /// Each knows something that the other does not.
    pub incomparable: u64,
    /// A rule's result excludes a real value.
    pub unsound: u64,
    /// A result that claims more could be shown neither right nor wrong.
    pub unsettled: u64,
}

impl Counts {
    /// The number of cases.
    pub fn cases(&self) -> u64 {
        self.wins[0] + self.wins[1] + self.ties + self.incomparable + self.unsound + self.unsettled
    }
}

/// Whether, at one shape, a rule's result is as precise as the other's wherever a result is defined.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NeverWorse {
    /// Z3 showed it for all operands.
    Proved,
    /// It held on every input, and Z3 did not prove it.
    Enumerated,
    /// On an input that was run natively, the other rule knows something that this one does not.
    Refuted,
    /// No such input was found and no proof either, for this reason.
    NotProved(String),
}

/// Operands that have a defined result, and what the rules make of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Example {
    /// The widths.
    pub shape: Shape,
    /// The operands.
    pub operands: Vec<Value>,
    /// Each rule's result.
    pub results: [Value; 2],
}
