//! What the text of every report has.

use std::collections::BTreeMap;
use std::fmt;

use crate::model::stored::on_report;
use crate::words::{ranges, tally, with_commas};
use crate::{Entry, Project, Report, Status, Stored};

/// What follows a list of missing entries.
pub(crate) const HOW_TO_ACCEPT: &str =
    "if a rule is meant to be gone, give --accept-missing RULE or store a new baseline";

/// A result that can be shown to people.
pub trait Render: Entry {
    /// Writes a report of such results.
    fn render(report: &Report<Self>, out: &mut fmt::Formatter) -> fmt::Result;
}

impl<E: Render> fmt::Display for Report<E> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.refused.iter().try_for_each(|refusal| writeln!(out, "{refusal}\n"))?;
        match self.shard {
            Some(_) if self.results.is_empty() && self.status() == Status::Holds => {
                writeln!(out, "this shard has nothing to do\n{}", self.footer())
            }
            _ => E::render(self, out),
        }
    }
}

impl<E> Report<E> {
    /// The end of a summary, from the `counts` of each kind of change.
    pub(crate) fn against_baseline<'a>(&self, counts: impl IntoIterator<Item = (usize, &'a str)>) -> String {
        let unchecked = self.unchecked.map(|entries| format!("{} unchecked", with_commas(entries)));
        let parts = [tally(counts)].into_iter().chain(unchecked).filter(|part| !part.is_empty());
        format!("; against the baseline: {}", Vec::from_iter(parts).join(", "))
    }

    /// Each rule among the missing entries, with their widths.
    pub(crate) fn missing_by_rule(&self) -> impl Iterator<Item = (&str, String)> {
        let mut widths = BTreeMap::<&str, Vec<u32>>::new();
        for subject in &self.missing {
            let (rule, shape) = subject.rsplit_once(" at width ").unwrap_or((subject, ""));
            widths.entry(rule).or_default().extend(shape.split(" from ").filter_map(|it| it.parse::<u32>().ok()).max());
        }
        widths.into_iter().map(|(rule, widths)| (rule, ranges(widths)))
    }

    /// The line that ends a table, and says what made it.
    pub(crate) fn footer(&self) -> String {
        let mut parts = vec![format!("soundbits {}", self.program_version), self.solver.clone()];
        parts.extend(self.peers.iter().map(|(peer, version)| format!("peer {peer} ({version})")));
        parts.push(format!("seed {}", self.seed));
        parts.extend(self.shard.as_ref().map(|shard| format!("shard {}/{}", shard.index, shard.count)));
        parts.extend(self.timings.as_ref().map(|timings| format!("{:.2} s", timings.seconds)));
        let imports = self.imports.iter().map(|(rule, how)| format!("{rule} is {how}\n"));
        let projects = self.projects.iter().map(|(name, project)| project.describe(name));
        imports.chain(projects).chain([parts.join(", ")]).collect()
    }
}

impl Project {
    fn describe(&self, name: &str) -> String {
        let stub = |(function, by): (&String, &Option<String>)| {
            format!("{function} {}", by.as_ref().map_or("does nothing".into(), |by| format!("is {by}")))
        };
        let stubs = self
            .stubs
            .iter()
            .map(stub)
            .reduce(|list, next| format!("{list}; {next}"))
            .map(|list| format!("stubs: {list}"));
        let lines = self.assumptions.iter().chain(&stubs).map(|line| format!("  {line}\n"));
        format!("{name} was built by {}, and it is taken that:\n{}", self.compiler, lines.collect::<String>())
    }
}

impl fmt::Display for Stored {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        on_report!(self, report => report.fmt(out), analysis => analysis.fmt(out))
    }
}

impl Stored {
    /// What made it.
    pub(crate) fn footer(&self) -> String {
        on_report!(self, report => report.footer(), it => format!("soundbits {}, LLVM {}", it.program_version, it.llvm))
    }

    /// Each rule that lacks entries of the baseline, with their widths.
    pub(crate) fn missing(&self) -> Vec<(&str, String)> {
        on_report!(self, report => report.missing_by_rule().collect(), _ => Vec::new())
    }
}
