//! The report of `soundbits analyze`.

mod explanation;
mod facts;
mod findings;
mod words;

use std::collections::BTreeMap;
use std::ops::Not;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use explanation::{Explanation, RuleCall, Step};
pub use facts::{Facts, Kind};
pub use findings::{Exact, Finding, Ground, Search, Shortfall, Simplification};
pub(crate) use words::all_ones;
pub use words::{Interval, Pattern};

use crate::SCHEMA_VERSION;

/// The facts about each value in some files of LLVM IR.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Analysis {
    /// The version of this format.
    #[schemars(range(min = 1, max = SCHEMA_VERSION))]
    pub schema_version: u32,
    /// The version of soundbits.
    pub program_version: String,
    /// The solver's name and version.
    pub solver: String,
    /// The version of the LLVM that read the file.
    pub llvm: String,
    /// Always 0: the analysis makes no random choice that depends on a seed.
    pub seed: String,
    /// The first file, as it was given.
    pub file: String,
    /// Any others.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub other_files: Vec<String>,
    /// The options that bear on the results.
    pub options: AnalysisOptions,
    /// All that may differ between two runs of one command.
    pub seconds: Seconds,
    /// Totals over the functions.
    pub summary: Summary,
    /// With `--exact`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub exact: Option<Exact>,
    /// With `--explain`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub explanation: Option<Explanation>,
    /// With `--example`: a function before and after one simplification, as LLVM IR.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub example: Option<String>,
    /// Those that have a body, in the files' order.
    pub functions: Vec<Function>,
}

/// The options of `analyze` that bear on its results.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct AnalysisOptions {
    /// The functions that were asked for. It is empty for all.
    pub functions: Vec<String>,
    /// The limit of the recursion that was used in place of the fixed point.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub depth: Option<u32>,
    /// With `--exact`, the solver's allowance for one query, in its resource units.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub budget: Option<u32>,
    /// With `--exact`, the most operations in one expression.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub expression_size: Option<u32>,
}

/// Wall-clock times.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Seconds {
    /// For loading LLVM, and parsing, verifying and converting the file.
    pub read: f64,
    /// For the facts and the demanded bits.
    pub analyze: f64,
    /// For `--exact`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub exact: Option<f64>,
}

/// Totals over the functions that were analysed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Summary {
    /// How many values are listed.
    pub values: u64,
    /// The sum of the widths of the integers above `i1`. A vector counts as one lane.
    pub integer_bits: u64,
    /// How many of those are known. An empty value has none.
    pub known_bits: u64,
    /// How many values are empty.
    pub empty_values: u64,
    /// How many values no rule applies to, by their operation or their type.
    pub not_understood: BTreeMap<String, u64>,
}

/// The facts about one function.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Function {
    /// Without its `@`.
    pub name: String,
    /// The file that it is in, if there are several.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
    /// The arguments, and then the instructions in the file's order.
    pub values: Vec<Value>,
    /// In the file's order.
    #[serde(default)]
    pub simplifications: Vec<Simplification>,
}

/// An integer, a float, or a pointer that some integer depends on; or a vector of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Value {
    /// Without its `%`, or its number if it has none.
    pub name: Box<str>,
    /// What it is, or what each lane is.
    pub kind: Kind,
    /// In bits, of one lane.
    pub width: u32,
    /// Whether it is a vector. The facts then hold in every lane.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub vector: bool,
    /// What holds whenever the value is computed and is not poison.
    #[serde(flatten)]
    pub facts: Facts,
    /// For an integer of up to 128 bits, a 1 for each bit that may matter to what the function does.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub demanded_bits: Option<Pattern>,
    /// Whether its poison flags must go before its operands change in bits that are not demanded.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub drops_flags: bool,
    /// Whether no rule applies to its operation or its type. Any fact then comes from attributes or conditions.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub not_understood: bool,
    /// With `--exact`, if it has an expression. The facts above include what the search found.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub exact: Option<Search>,
}

impl Analysis {
    /// Adds the analysis of one more file, with the same options.
    pub fn add(&mut self, other: Self) {
        let first = if self.other_files.is_empty() { &mut self.functions[..] } else { &mut [] };
        first.iter_mut().for_each(|function| function.file = Some(self.file.clone()));
        self.functions.extend(other.functions.into_iter().map(|it| Function { file: Some(other.file.clone()), ..it }));
        self.other_files.push(other.file);
        let (Seconds { read, analyze, exact }, ours) = (other.seconds, &mut self.seconds);
        *ours = Seconds {
            read: ours.read + read,
            analyze: ours.analyze + analyze,
            exact: ours.exact.zip(exact).map(|(a, b)| a + b),
        };
        let (Summary { values, integer_bits, known_bits, empty_values, not_understood }, ours) =
            (other.summary, &mut self.summary);
        (ours.values, ours.empty_values) = (ours.values + values, ours.empty_values + empty_values);
        (ours.integer_bits, ours.known_bits) = (ours.integer_bits + integer_bits, ours.known_bits + known_bits);
        not_understood.into_iter().for_each(|(kind, count)| *ours.not_understood.entry(kind).or_default() += count);
        self.exact.iter_mut().zip(other.exact).for_each(|(ours, theirs)| ours.add(theirs));
    }
}

impl Summary {
    /// Adds one value to the totals.
    pub fn count(&mut self, value: &Value) {
        self.values += 1;
        self.empty_values += u64::from(value.facts.known_bits == Pattern::Empty);
        if value.kind == Kind::Integer && value.width > 1 {
            self.integer_bits += u64::from(value.width);
            self.known_bits += u64::from(value.facts.known_bits.known_count());
        }
    }
}
