//! GitHub's workflow commands, which put a note at a rule's line.

use crate::text::finding::{Finding, problems};
use crate::words::groups;
use crate::{Status, Stored};

/// GitHub shows only the first few, so the worst come first.
pub(super) fn render(runs: &[&Stored]) -> String {
    groups(&problems(runs), |finding| &finding.subject).iter().map(|findings| annotation(findings)).collect()
}

/// For the findings about one rule, of which the first is the worst.
pub(super) fn annotation(findings: &[&Finding]) -> String {
    let Finding { subject, status, label, .. } = findings[0];
    let level = if *status == Status::Fails { "error" } else { "warning" };
    let place = findings.iter().find_map(|finding| finding.location());
    let place = place.map(|(file, line)| format!("file={},line={line},", property(file))).unwrap_or_default();
    let paragraph = |it: &&Finding| format!("{subject}: {}\n{}", it.summary, it.detail).trim_end().to_owned();
    let message = findings.iter().map(paragraph).collect::<Vec<_>>().join("\n\n");
    format!("::{level} {place}title={}::{}\n", property(&format!("{subject} ({label})")), data(&message))
}

fn data(text: &str) -> String {
    text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}
