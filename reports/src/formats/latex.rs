//! Tables for a paper. They need the package `booktabs`.

use crate::Stored;
use crate::text::figures::{Figures, HEADER, NUMERIC};
use crate::text::finding::{Finding, findings};
use crate::text::{compare, overview, precision};

pub(super) const START: &str = "% Tables from soundbits";

pub(super) fn render(runs: &[&Stored]) -> String {
    let mut text = format!("{START}. They need \\usepackage{{booktabs}}.\n");
    for run in runs {
        text += &comment(&format!("\nsoundbits {}\n{}", run.command(), run.footer()));
        match run {
            Stored::Precision(report) => {
                text += &comment(&precision::notes(report).join("\n"));
                text += &table(&overview::RIVALS, &[1, 3, 4, 6, 7], overview::rivals(report));
                text += &table(&HEADER, &NUMERIC, precision::pools(report).iter().map(Figures::row).collect());
            }
            Stored::Compare(report) => {
                for entries in report.by_pair() {
                    text += &comment(&format!("A is {}, and B is {}", entries[0].first.rule, entries[0].second.rule));
                    let rows = compare::pools(entries).iter().map(|pool| compare::row(report, pool)).collect();
                    text += &table(&compare::HEADER, &compare::NUMERIC, rows);
                }
            }
            _ => {
                text += &table(
                    &["rule", "verdict"],
                    &[],
                    findings(run).into_iter().map(|it| vec![it.subject, it.summary]).collect(),
                )
            }
        }
    }
    text
}

pub(super) fn render_error(error: &Finding) -> String {
    format!("{START}.\n\\textbf{{The run gave no results:}} {}\n", escaped(&error.detail))
}

/// TeX reads `^^M` as the end of a line, and so of a comment.
fn comment(text: &str) -> String {
    text.lines().map(|line| format!("% {}", line.replace('^', "^ ")).trim_end().to_owned() + "\n").collect()
}

/// A column that is empty in every row is left out, and so is a table with no row.
fn table(header: &[&str], numeric: &[usize], rows: Vec<Vec<String>>) -> String {
    let columns = Vec::from_iter((0..header.len()).filter(|&at| rows.iter().any(|row| !row[at].is_empty())));
    if columns.is_empty() {
        return String::new();
    }
    let line =
        |cell: &dyn Fn(usize) -> String| Vec::from_iter(columns.iter().map(|&at| cell(at))).join(" & ") + " \\\\\n";
    let alignment: String = columns.iter().map(|at| if numeric.contains(at) { 'r' } else { 'l' }).collect();
    let (head, body) =
        (line(&|at| header[at].into()), String::from_iter(rows.iter().map(|row| line(&|at| escaped(&row[at])))));
    format!("\n\\begin{{tabular}}{{{alignment}}}\n\\toprule\n{head}\\midrule\n{body}\\bottomrule\n\\end{{tabular}}\n")
}

/// A bracket or a star after the end of a row would belong to it.
fn escaped(text: &str) -> String {
    let written = |character: char| match character {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{character}"),
        '[' | ']' | '*' => format!("{{{character}}}"),
        '\\' => "\\textbackslash{}".into(),
        '^' => "\\textasciicircum{}".into(),
        '~' => "\\textasciitilde{}".into(),
        '<' => "\\textless{}".into(),
        '>' => "\\textgreater{}".into(),
        '|' => "\\textbar{}".into(),
        _ => character.into(),
    };
    text.chars().map(written).collect()
}
