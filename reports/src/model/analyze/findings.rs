//! What an analysis finds beyond each value's facts: simplifications, and where the rules fall short.

use std::ops::Not;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::facts::Facts;

/// A change that is valid by itself. Making one may make another wrong.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Simplification {
    /// What was found.
    pub kind: Finding,
    /// The value, without its `%`. For a `decided-branch` or a `dead-block`, the block.
    pub name: Box<str>,
    /// What can take its place, with names as in the IR: `7`, `true`, `%x`, `zext %x`, `br label %next`,
    /// `poison` or `unreachable`.
    pub replacement: Box<str>,
    /// Why that is valid.
    pub ground: Ground,
    /// The proved rule that allows it, unless the ground says it all.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rule: Option<Box<str>>,
    /// Whether instructions that the change reaches must first lose their poison flags.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub drops_flags: bool,
    /// For a `constant-at-use`, the instruction at which it holds: `%sum`, or `the ret in %exit`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub user: Option<Box<str>>,
    /// How many instructions would go, as far as 64 or the size of a dead block.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub worth: Option<u32>,
    /// `FILE:LINE`, where there is debug information.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<Box<str>>,
}

/// The kinds of simplification.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Finding {
    /// An integer has one value.
    Constant,
    /// An integer has one value where one instruction uses it.
    ConstantAtUse,
    /// An `icmp` or an `fcmp` has one result.
    DecidedComparison,
    /// A `br` or a `switch` goes one way.
    DecidedBranch,
    /// An `and` or an `or` changes nothing.
    RedundantMask,
    /// An extension changes nothing, or need not copy the sign.
    RedundantExtension,
    /// An integer is poison whenever it is computed.
    Poison,
    /// No run gets to a block.
    DeadBlock,
}

/// Why a simplification is valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Ground {
    /// By the rules' facts, the replacement is the same value.
    Facts,
    /// Likewise, by the facts that `--exact` found.
    Exact,
    /// Where the replacement differs, a flag makes the value poison.
    Flag,
    /// The replacement differs only in bits that are not demanded.
    Demand,
}

/// How the search for one value's best facts ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Search {
    /// Whether the expression was shown to have no better facts. If not, the budget ran out, and the facts still hold.
    pub settled: bool,
    /// Whether the expression was cut at the greatest size, so that the whole one may have better facts.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub cut: bool,
    /// What the rules alone found, if that is less.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub by_rules: Option<Box<Facts>>,
}

/// The totals of `--exact`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Exact {
    /// How many values have an expression, and so were searched.
    pub values: u64,
    /// How many of them have better facts than the rules found.
    pub improved: u64,
    /// How many of them are not settled.
    pub unsettled: u64,
    /// How many of their expressions were cut.
    pub cut: u64,
    /// How many times the solver was asked.
    pub queries: u64,
    /// Where the rules fall short, the most frequent pattern first.
    pub shortfalls: Vec<Shortfall>,
}

impl Exact {
    /// Adds the totals of another file. A pattern keeps its first example.
    pub(super) fn add(&mut self, other: Self) {
        let Self { values, improved, unsettled, cut, queries, shortfalls } = other;
        (self.values, self.improved, self.unsettled) =
            (self.values + values, self.improved + improved, self.unsettled + unsettled);
        (self.cut, self.queries) = (self.cut + cut, self.queries + queries);
        self.shortfalls.extend(shortfalls);
        self.shortfalls.sort_by(|a, b| a.pattern.cmp(&b.pattern));
        self.shortfalls.dedup_by(|later, first| {
            let is_same = later.pattern == first.pattern;
            if is_same {
                (first.count, first.missed_bits) = (first.count + later.count, first.missed_bits + later.missed_bits);
                later.also_missed.retain(|missed| !first.also_missed.contains(missed));
                first.also_missed.append(&mut later.also_missed);
            }
            is_same
        });
        self.shortfalls.sort_by_key(|shortfall| std::cmp::Reverse(shortfall.count));
    }
}

/// The instructions of one shape at which the rules lose something.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Shortfall {
    /// The least expression that shows the loss, such as `add x, (and (sub 0, x), C)`.
    pub pattern: String,
    /// How many instructions.
    pub count: u64,
    /// The known bits that are lost at all of them together.
    pub missed_bits: u64,
    /// What else is lost at any: `range`, `sign-bits`, `non-zero`, `power-of-two` or `empty`.
    pub also_missed: Vec<String>,
    /// The function of an example.
    pub function: String,
    /// The example's value.
    pub value: String,
}
