//! A counterexample, for people.

use std::fmt;

use super::layout::table;
use crate::{Counterexample, Shape};

impl Counterexample {
    pub(crate) fn render(&self, rule: &str, shape: Shape, out: &mut fmt::Formatter) -> fmt::Result {
        let source = self.source.as_ref().map(|source| format!("    {source}")).unwrap_or_default();
        writeln!(out, "unsound: {}{source}", shape.subject(rule))?;
        self.defect.iter().try_for_each(|defect| writeln!(out, "  {defect}"))?;
        let has_fields = self.operands.iter().chain([&self.claimed]).any(|value| value.contains('='));
        let rows = if has_fields { self.rows_of_fields() } else { self.rows() };
        table(&[], &[], rows).lines().try_for_each(|line| writeln!(out, "  {line}"))?;
        self.broken_facts.iter().try_for_each(|fact| writeln!(out, "  broken   {fact}"))?;
        self.machine_code.iter().try_for_each(|outcome| writeln!(out, "  native   the compiled code {outcome}"))?;
        self.hint.iter().try_for_each(|hint| writeln!(out, "  hint     {hint}"))?;
        writeln!(out, "  replay   {}\n", self.replay)
    }

    fn rows(&self) -> Vec<Vec<String>> {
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
        rows
    }

    /// A column for each state, and a row for each of the project's fields.
    fn rows_of_fields(&self) -> Vec<Vec<String>> {
        let operands = ["a", "b", "c"].into_iter().zip(&self.operands).zip(&self.inputs);
        let claimed = if self.defect.is_none() { self.claimed.as_str() } else { "" };
        let mut columns =
            Vec::from_iter(operands.map(|((name, operand), input)| (name, fields(operand), number(input))));
        columns.push(("result", fields(claimed), number(&self.actual)));
        let mut names = Vec::new();
        for (name, _) in columns.iter().flat_map(|column| &column.1) {
            names.extend((!names.contains(name)).then_some(*name));
        }
        let row = |name: &str, cell: &dyn Fn(usize) -> String| {
            [name.into()].into_iter().chain((0..columns.len()).map(cell)).collect()
        };
        let field =
            |name: &&str| row(name, &|at| columns[at].1.iter().find(|it| it.0 == *name).map_or("", |it| it.1).into());
        let rows = [row("", &|at| columns[at].0.into())].into_iter().chain(names.iter().map(field));
        rows.chain([row("witness", &|at| columns[at].2.clone())]).collect()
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

/// From `lo=1,hi=2:i8`, or from a value with no fields.
fn fields(state: &str) -> Vec<(&str, &str)> {
    let fields = state.rsplit_once(":i").map_or(state, |(body, _)| body).split(',').filter(|field| !field.is_empty());
    fields.map(|field| field.split_once('=').unwrap_or(("(plain)", field))).collect()
}

/// `value`, which is `binary`, with its first digit for a sign that is set.
fn negative(value: u128, binary: &str) -> i128 {
    (value | u128::MAX.unbounded_shl(binary.len() as u32)).cast_signed()
}

/// As in `7`, `0x1f` and `0xfe (-2)`.
fn number(binary: &str) -> String {
    match u128::from_str_radix(binary, 2) {
        Ok(value) if binary.len() > 1 && binary.starts_with('1') => {
            format!("{value:#x} ({})", negative(value, binary))
        }
        Ok(value @ ..10) => value.to_string(),
        Ok(value) => format!("{value:#x} ({value})"),
        Err(_) => binary.into(),
    }
}

/// As in `01  (1)` and `10  (2, -2)`.
fn with_decimal(binary: &str) -> String {
    match u128::from_str_radix(binary, 2) {
        Ok(value) if binary.starts_with('1') => {
            format!("{binary}  ({value}, {})", negative(value, binary))
        }
        Ok(value) => format!("{binary}  ({value})"),
        Err(_) => binary.into(),
    }
}
