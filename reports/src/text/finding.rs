//! What a run found out about each rule, over all its widths.

use std::fmt;

use crate::compare::Comparison;
use crate::precision::{Change, Measurement};
use crate::prove::Proof;
use crate::text::compare;
use crate::text::layout::shortened;
use crate::text::precision;
use crate::text::prove;
use crate::text::report::HOW_TO_ACCEPT;
use crate::words::{count, groups, ranges};
use crate::{Entry, Method, Refusal, Report, Status, Stored};

/// Far more than a counterexample takes.
const LONGEST_DETAIL: usize = 4000;

pub(crate) struct Finding<'a> {
    pub command: &'static str,
    /// The rule, or the two that were compared, or else the command.
    pub subject: String,
    pub status: Status,
    /// A word or two, such as `refuted`.
    pub label: String,
    /// As in `refuted at width 2-64; proved at width 1`. It holds no text from the report.
    pub summary: String,
    /// Lines that say why it does not hold.
    pub detail: String,
    pub source: Option<&'a str>,
    pub seconds: Option<f64>,
}

impl Finding<'_> {
    /// One that fails, and has no result behind it.
    pub fn absent(command: &'static str, subject: &str, label: &str, summary: String, detail: &str) -> Self {
        let (subject, label, detail) = (subject.into(), label.into(), detail.into());
        Self { command, subject, status: Status::Fails, label, summary, detail, source: None, seconds: None }
    }

    /// The file and the line.
    pub fn location(&self) -> Option<(&str, u32)> {
        let (file, line) = self.source?.rsplit_once(':')?;
        Some((file, line.parse().ok()?))
    }
}

/// The findings of all `runs` that do not hold, the worst first.
pub(crate) fn problems<'a>(runs: &[&'a Stored]) -> Vec<Finding<'a>> {
    let mut found: Vec<_> = runs.iter().flat_map(|run| findings(run)).filter(|it| it.status != Status::Holds).collect();
    found.sort_by_key(|finding| std::cmp::Reverse(finding.status));
    found
}

/// The worst of them has the status of the run.
pub(crate) fn findings(run: &Stored) -> Vec<Finding<'_>> {
    let command = run.command();
    let whole = |summary: &str| Finding {
        command,
        subject: command.into(),
        status: run.status(),
        label: run.status().to_string(),
        summary: summary.into(),
        detail: String::new(),
        source: None,
        seconds: None,
    };
    let mut found: Vec<Finding> = match run {
        Stored::Prove(report) => report.by_rule().map(|proofs| of_proofs(report, proofs)).collect(),
        Stored::Precision(report) => report.by_rule().map(|entries| of_measurements(report, entries)).collect(),
        Stored::Compare(report) => report.by_pair().map(of_comparisons).collect(),
        _ if run.status() == Status::Holds => vec![whole("holds")],
        _ => vec![Finding { detail: run.to_string(), ..whole(&run.status().to_string()) }],
    };
    found.extend(run.refused().into_iter().map(|Refusal { rule, reason }| {
        Finding::absent(command, rule, "refused", "refused, so it was checked at no width".into(), reason)
    }));
    found.extend(run.missing().into_iter().map(|(rule, widths)| {
        let summary = format!("missing at width {widths}, where the baseline has it");
        Finding::absent("baseline", rule, "missing", summary, HOW_TO_ACCEPT)
    }));
    if found.iter().map(|finding| finding.status).max().unwrap_or(Status::Holds) < run.status() {
        found.push(whole("has no results"));
    }
    let trim = |detail: &str| shortened(detail.trim_end().into(), LONGEST_DETAIL);
    found.into_iter().map(|finding| Finding { detail: trim(&finding.detail), ..finding }).collect()
}

/// Each word with its widths, as in `refuted at width 2-64; proved at width 1`.
pub(crate) fn at_widths(parts: impl Iterator<Item = (impl fmt::Display, String)>) -> String {
    parts.map(|(word, widths)| format!("{word} at width {widths}")).collect::<Vec<_>>().join("; ")
}

fn of_proofs<'a>(report: &'a Report<Proof>, proofs: &'a [Proof]) -> Finding<'a> {
    let (rule, verdict) = (&proofs[0].rule, prove::worst(proofs));
    let in_counterexample = || proofs.iter().find_map(|proof| proof.counterexample.as_ref()?.source.as_ref());
    Finding {
        command: "prove",
        subject: rule.clone(),
        status: verdict.status(),
        label: verdict.to_string(),
        summary: at_widths(prove::by_verdict(proofs).map(|(verdict, widths)| (report.words_for(verdict), widths))),
        detail: fmt::from_fn(|out| prove::explain(proofs, out)).to_string(),
        source: report.sources.get(rule).or_else(in_counterexample).map(String::as_str),
        seconds: report.seconds(rule),
    }
}

/// What a measurement amounts to, with a rank that puts the worst first.
fn standing(entry: &Measurement) -> (u8, &'static str) {
    match entry.change() {
        _ if entry.is_unsound() => (0, "unsound"),
        Some(Change::Fell) => (1, "precision fell"),
        Some(Change::OtherCases) => (2, "not comparable"),
        _ if entry.fault.is_some() || entry.totals.cases == 0 => (3, "undecided"),
        _ if entry.method == Method::Sampled => (5, "sampled"),
        _ => (4, "measured"),
    }
}

fn of_measurements<'a>(report: &'a Report<Measurement>, entries: &'a [Measurement]) -> Finding<'a> {
    let rule = &entries[0].rule;
    let mut alike = groups(entries, standing);
    alike.sort_by_key(|group| standing(group[0]));
    let widths = |group: &Vec<&Measurement>| (standing(group[0]).1, ranges(group.iter().map(|it| it.shape.widest())));
    let unsound = entries.iter().find_map(|entry| Some((entry.shape, entry.counterexample.as_ref()?)));
    let detail = fmt::from_fn(|out| {
        unsound.iter().try_for_each(|(shape, counterexample)| counterexample.render(rule, *shape, out))?;
        precision::faults(entries, out)?;
        entries.iter().filter_map(precision::problem).try_for_each(|problem| writeln!(out, "{problem}"))
    });
    Finding {
        command: "precision",
        subject: rule.clone(),
        status: alike[0][0].status(),
        label: standing(alike[0][0]).1.into(),
        summary: at_widths(alike.iter().map(widths)),
        detail: detail.to_string(),
        source: report.sources.get(rule).or_else(|| unsound?.1.source.as_ref()).map(String::as_str),
        seconds: report.seconds(rule),
    }
}

fn of_comparisons(entries: &[Comparison]) -> Finding<'_> {
    let status = entries.iter().map(Entry::status).max().expect("a pair has an entry");
    let label = match status {
        Status::Holds => "compared",
        Status::Undecided => "undecided",
        Status::Fails if entries.iter().any(Comparison::is_unsound) => "unsound",
        Status::Fails => "precision fell",
    };
    let widths = ranges(entries.iter().filter(|entry| entry.status() == status).map(|entry| entry.shape.widest()));
    let unsound = entries.iter().flat_map(Comparison::sides).find_map(|side| side.counterexample.as_ref());
    let detail = fmt::from_fn(|out| match entries.iter().any(|entry| entry.fails_on_loss) {
        true => {
            writeln!(out, "A is {}, and B is {}", entries[0].first.rule, entries[0].second.rule)?;
            compare::doubts(entries, 0, out)?;
            compare::examples(entries, 1, out)?;
            compare::losses(entries, out)
        }
        false => (0..2).try_for_each(|side| compare::doubts(entries, side, out)),
    });
    Finding {
        command: "compare",
        subject: format!("{} against {}", entries[0].first.rule, entries[0].second.rule),
        status,
        label: label.into(),
        summary: at_widths([(label, widths)].into_iter()),
        detail: detail.to_string(),
        source: unsound.and_then(|counterexample| counterexample.source.as_deref()),
        seconds: None,
    }
}

/// The totals of a run, in one line that holds no text from the report.
pub(crate) fn totals(run: &Stored) -> String {
    match run {
        Stored::Prove(report) => report.summary(),
        Stored::Precision(report) => precision::summary(report),
        Stored::Compare(report) => format!("{} of rules", count(report.by_pair().count(), "pair")),
        Stored::Harvest(report) => report.summary(),
        Stored::Analyze(analysis) => count(analysis.summary.values, "value"),
        _ => count(run.results().count(), "result"),
    }
}

/// What the [`problems`] of some runs amount to, in a sentence.
pub(crate) fn headline(problems: &[Finding]) -> String {
    let worst_of_each = groups(problems, |finding| &finding.subject).into_iter().map(|alike| alike[0].status);
    let (failing, doubtful): (Vec<_>, Vec<_>) = worst_of_each.partition(|&status| status == Status::Fails);
    let fail = format!("{} {}", count(failing.len(), "rule"), if failing.len() == 1 { "fails" } else { "fail" });
    let doubt = format!(
        "{} {} not shown to hold",
        count(doubtful.len(), "rule"),
        if doubtful.len() == 1 { "is" } else { "are" }
    );
    match (failing.len(), doubtful.len()) {
        (0, 0) => "Everything that was checked holds".into(),
        // Then the subject is a command, and there are no rules to count.
        _ if problems.iter().any(|it| it.subject == it.command) => "Not everything is shown to hold".into(),
        (0, _) => doubt,
        (_, 0) => fail,
        _ => format!("{fail}, and {doubt}"),
    }
}
