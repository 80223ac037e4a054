//! Reports for other programs and for people. Only JSON is read back.

mod annotations;
mod csv;
mod html;
mod junit;
mod latex;
mod markdown;

use crate::text::finding::Finding;
use crate::text::legible::spelled_out;
use crate::{Status, Stored, for_terminal};

/// A way to show runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Tables for a terminal.
    Tables,
    /// GitHub's workflow commands, one for each rule that does not hold.
    Annotations,
    /// JUnit XML, with a test case for each rule.
    Junit,
    /// A summary that fits GitHub's limit for a step.
    Markdown,
    /// A row for each result.
    Csv,
    /// One page that needs no other file.
    Html,
    /// Tables for a paper.
    Latex,
    /// The charts of precision against width, as one picture.
    Svg,
}

impl Format {
    /// Every one of them.
    pub const ALL: [Self; 8] =
        [Self::Tables, Self::Annotations, Self::Junit, Self::Markdown, Self::Csv, Self::Html, Self::Latex, Self::Svg];

    /// Whatever the runs hold stays text.
    pub fn render(self, runs: &[Stored]) -> String {
        let legible: Vec<_> = runs.iter().map(Stored::legible).collect();
        let runs: Vec<&Stored> = legible.iter().map(AsRef::as_ref).collect();
        match self {
            Self::Tables => for_terminal(&runs.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n")),
            Self::Annotations => annotations::render(&runs),
            Self::Junit => junit::render(&runs),
            Self::Markdown => markdown::render(&runs),
            Self::Csv => csv::render(&runs),
            Self::Html => html::render(&runs),
            Self::Latex => latex::render(&runs),
            Self::Svg => html::picture::render(&runs),
        }
    }

    /// What stands in for the results of a `command` that ended in an `error`.
    pub fn render_error(self, command: &'static str, error: &str) -> String {
        let error = spelled_out(error);
        let finding = Finding::absent(command, command, "error", "the run gave no results".into(), &error);
        match self {
            Self::Tables => for_terminal(&format!("error: {error}\n")),
            Self::Annotations => annotations::annotation(&[&finding]),
            Self::Junit => junit::render_error(&finding),
            Self::Markdown => markdown::render_error(&finding),
            Self::Csv => csv::render_error(&finding),
            Self::Html => html::render_error(finding),
            Self::Latex => latex::render_error(&finding),
            Self::Svg => html::picture::render_error(&finding),
        }
    }

    /// Whether a file that begins with `start` was written in this format by soundbits.
    pub fn wrote(self, start: &str) -> bool {
        let start = start.trim_start_matches('\u{feff}');
        match self {
            Self::Tables | Self::Annotations => false,
            Self::Junit => start.starts_with("<?xml") && start.contains("<testsuites name=\"soundbits\""),
            Self::Markdown => markdown::has_title(start),
            Self::Csv => start.starts_with(&csv::COMMON.join(",")),
            Self::Html => start.starts_with("<!DOCTYPE html>") && start.contains("<title>soundbits report"),
            Self::Latex => start.starts_with(latex::START),
            Self::Svg => start.starts_with("<svg") && start.contains("<title>soundbits charts"),
        }
    }
}

fn worst(runs: &[&Stored]) -> Status {
    runs.iter().map(|run| run.status()).max().unwrap_or(Status::Undecided)
}
