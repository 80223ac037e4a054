//! Evaluations, for people.

use std::fmt;

use super::layout::table;
use super::report::Render;
use crate::Report;
use crate::eval::Evaluation;

impl Render for Evaluation {
    fn render(report: &Report<Self>, out: &mut fmt::Formatter) -> fmt::Result {
        let rows = report.results.iter().map(|it| {
            let unsound = it.excluded.as_ref().map(|value| format!("unsound: it excludes {value}"));
            let unsound = it.defect.clone().or(unsound);
            let best = it.best.clone().unwrap_or_default();
            vec![
                it.rule.clone(),
                it.operands.join(" "),
                it.result.clone(),
                best,
                unsound.or(it.fault.clone()).unwrap_or_default(),
            ]
        });
        writeln!(out, "{}\n{}", table(&["rule", "operands", "result", "best", ""], &[], rows), report.footer())
    }
}
