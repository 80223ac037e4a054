//! Operands on which a rule is wrong.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Shape;
use crate::text::table;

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
    /// The best result, unless it could not be settled.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub best: Option<String>,
    /// Where the rule is written, as `FILE:LINE`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    /// A shell command that runs the rule on the operands.
    pub replay: String,
}

impl Counterexample {
    pub(crate) fn render(&self, rule: &str, shape: Shape, out: &mut fmt::Formatter) -> fmt::Result {
        let source = self.source.as_ref().map(|source| format!("    {source}")).unwrap_or_default();
        writeln!(out, "unsound: {}{source}", shape.subject(rule))?;
        self.defect.iter().try_for_each(|defect| writeln!(out, "  {defect}"))?;
        let row = |cells: [&str; 3]| cells.map(String::from).to_vec();
        let mut rows = vec![row(["", "abstract", "witness"])];
        for (index, input) in self.inputs.iter().enumerate() {
            let operand = self.operands.get(index).map_or("", String::as_str);
            rows.push(row([&self.input_name(index), operand, &with_decimal(input)]));
        }
        rows.extend(self.defect.is_none().then(|| row(["claimed", &self.claimed, ""])));
        rows.push(row(["actual", "", &with_decimal(&self.actual)]));
        rows.extend(self.wrong_bit.map(|bit| row(["", "", &self.mistake(bit as usize)])));
        rows.extend(self.best.as_ref().map(|best| row(["best", best, ""])));
        table(&[], &[], rows).lines().try_for_each(|line| writeln!(out, "  {line}"))?;
        writeln!(out, "  replay   {}\n", self.replay)
    }

    fn input_name(&self, index: usize) -> String {
        match (self.operands.len(), index) {
            (operands, _) if index >= operands => "choice".into(),
            (1, _) => "operand".into(),
            (2, 0) => "lhs".into(),
            (2, _) => "rhs".into(),
            _ => format!("arg {}", index + 1),
        }
    }

    /// Points at the wrong bit of `actual` from the line below it.
    fn mistake(&self, bit: usize) -> String {
        match self.claimed.chars().nth_back(bit).filter(|_| self.claimed != "empty") {
            Some(claim) => {
                let indent = " ".repeat(self.actual.len().saturating_sub(bit + 1));
                format!("{indent}^ bit {bit} was claimed to be {claim}")
            }
            None => "^ no result was claimed to be possible".into(),
        }
    }
}

/// As in `01  (1)` and `10  (2, -2)`.
fn with_decimal(binary: &str) -> String {
    match u64::from_str_radix(binary, 2) {
        Ok(value) if binary.starts_with('1') => {
            format!("{binary}  ({value}, {})", i128::from(value) - (1 << binary.len()))
        }
        Ok(value) => format!("{binary}  ({value})"),
        Err(_) => binary.into(),
    }
}
