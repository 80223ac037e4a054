//! A harvest, for people.

use std::fmt;

use super::layout::table;
use super::report::Render;
use crate::Report;
use crate::harvest::Case;
use crate::words::{count, ranges, with_commas};

impl Render for Case {
    fn render(report: &Report<Self>, out: &mut fmt::Formatter) -> fmt::Result {
        let rows = report.results.chunk_by(|a, b| a.rule == b.rule).map(|cases| {
            let widths = ranges(cases.iter().map(|case| case.shape.widest()));
            vec![cases[0].rule.clone(), widths, with_commas(cases.len()), with_commas(calls(cases))]
        });
        writeln!(out, "{}", table(&["rule", "widths", "cases", "calls"], &[2, 3], rows))?;
        if let Some(most) = report.options.most {
            writeln!(out, "each run kept only the {} of a rule", count(most, "most frequent case"))?;
        }
        if let Some(most) = report.options.thinned {
            writeln!(out, "each run was thinned to about {} of a rule", count(most, "case"))?;
        }
        writeln!(out, "{}\n{}", report.summary(), report.footer())
    }
}

impl Report<Case> {
    pub(crate) fn summary(&self) -> String {
        let modules = count(self.options.modules.len(), "module");
        format!("{} of {} in {modules}", count(self.results.len(), "case"), count(calls(&self.results), "call"))
    }
}

fn calls(cases: &[Case]) -> u128 {
    cases.iter().map(|case| u128::from(case.count)).sum()
}
