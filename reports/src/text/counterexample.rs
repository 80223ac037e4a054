//! A counterexample, for people.

use std::fmt;

use super::layout::table;
use crate::{Counterexample, Shape};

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
