//! A summary for GitHub: the totals, what does not hold, what changed, and then every figure that fits.

use std::fmt::Write;

use super::worst;
use crate::compare::Comparison;
use crate::precision::{Change, Measurement, Totals};
use crate::prove::Proof;
use crate::text::compare;
use crate::text::figures::{HEADER, NUMERIC, bounds};
use crate::text::finding::{Finding, findings, headline, problems, totals};
use crate::text::overview;
use crate::text::precision;
use crate::text::prove;
use crate::text::review;
use crate::words::{count, groups, ranges, with_commas};
use crate::{Entry, Report, Status, Stored};

/// GitHub drops a step's summary of more than 1 MiB.
const LARGEST: usize = 1_000_000;
/// No part may crowd out those after it.
const LARGEST_PART: usize = LARGEST / 6;

pub(super) fn render(runs: &[&Stored]) -> String {
    let problems = problems(runs);
    let mut page = Page { text: title(worst(runs), &headline(&problems)), left_out: 0 };
    let overview = runs
        .iter()
        .map(|run| vec![marked(run.status(), run.status()), run.command().into(), totals(run), made_by(run)]);
    page.table("", &["status", "command", "totals", "made by"], &[], overview);

    let rows = problems.iter().map(|it| {
        vec![
            marked(it.status, &it.label),
            code(&it.subject),
            it.summary.clone(),
            it.source.map(code).unwrap_or_default(),
        ]
    });
    page.table("### What does not hold", &["finding", "rule", "widths", "source"], &[], rows);
    for run in runs {
        match run {
            Stored::Prove(report) if report.baseline.is_some() => changed_verdicts(&mut page, report),
            Stored::Precision(report) if report.has_baseline() => changed_precision(&mut page, report),
            Stored::Compare(report) => review(&mut page, report),
            _ => {}
        }
    }
    let details = problems.iter().filter(|it| !it.detail.is_empty()).map(|it| {
        let title = format!("{}: {}", html(&it.subject), it.label);
        format!("<details><summary>{title}</summary>\n\n<pre>\n{}\n</pre>\n\n</details>\n\n", html(&it.detail))
    });
    page.part("\n### Why\n\n", details);
    for run in runs {
        figures(&mut page, run);
    }
    if page.left_out > 0 {
        let rows = count(page.left_out, "row");
        page.text += &format!("\n**Left out to keep within 1 MiB: {rows}.** The JSON and the CSV have everything.\n");
    }
    page.text
}

pub(super) fn render_error(error: &Finding) -> String {
    format!("{}\n<pre>\n{}\n</pre>\n", title(error.status, "The run gave no results"), html(&error.detail))
}

fn title(status: Status, headline: &str) -> String {
    format!("## {} soundbits: {headline}\n", mark(status))
}

pub(super) fn has_title(text: &str) -> bool {
    [Status::Holds, Status::Undecided, Status::Fails].iter().any(|&it| text.starts_with(title(it, "").trim_end()))
}

struct Page {
    text: String,
    left_out: usize,
}

impl Page {
    /// Writes `head` and as many of `items` as fit, or nothing if there are none.
    fn part(&mut self, head: &str, items: impl IntoIterator<Item = String>) {
        let (end, mut head, mut items) = (LARGEST.min(self.text.len() + LARGEST_PART), head, items.into_iter());
        for item in items.by_ref() {
            if self.text.len() + head.len() + item.len() > end {
                self.left_out += 1;
                break;
            }
            self.text.extend([std::mem::take(&mut head), &item]);
        }
        self.left_out += items.count();
    }

    /// The cells are Markdown.
    fn table(&mut self, title: &str, header: &[&str], numeric: &[usize], rows: impl IntoIterator<Item = Vec<String>>) {
        let rule: String = (0..header.len()).map(|at| if numeric.contains(&at) { "--:|" } else { "---|" }).collect();
        let title = if title.is_empty() { String::new() } else { format!("\n{title}\n") };
        let head = format!("{title}\n| {} |\n|{rule}\n", header.join(" | "));
        self.part(&head, rows.into_iter().map(|row| format!("| {} |\n", row.join(" | "))));
    }

    fn changes(&mut self, title: &str, header: &[&str], numeric: &[usize], rows: Vec<Vec<String>>) {
        if rows.is_empty() {
            self.part("", [format!("\n{title}\n\nNothing changed.\n")]);
        }
        self.table(title, header, numeric, rows);
    }
}

/// A table for each rule that a patch changes.
fn review(page: &mut Page, report: &Report<Comparison>) {
    for entries in report.by_pair() {
        let status = entries.iter().map(Entry::status).max().unwrap_or(Status::Holds);
        let title = format!("### {}", marked(status, code(&entries[0].first.rule)));
        let rows =
            review::answers(report, entries).into_iter().map(|(question, answer)| vec![question.into(), text(&answer)]);
        page.table(&title, &["question", "answer"], &[], rows);
    }
    page.part("\n", (!report.unchanged.is_empty()).then(|| report.unchanged_line() + "\n"));
}

fn changed_verdicts(page: &mut Page, report: &Report<Proof>) {
    let changed = report.changes().into_iter().map(|prove::Change { rule, before, now, widths }| {
        vec![code(rule), widths, before.map_or("new".into(), |it| it.to_string()), marked(now.status(), now)]
    });
    let gone = report.missing_by_rule().map(|(rule, widths)| vec![code(rule), widths, "present".into(), "gone".into()]);
    let header = ["rule", "widths", "baseline", "now"];
    page.changes("### Verdicts against the baseline", &header, &[], changed.chain(gone).collect());
}

/// A row for each rule, change and method, with its counts summed over the widths.
fn changed_precision(page: &mut Page, report: &Report<Measurement>) {
    let mut pools = groups(&report.results, |entry| (&entry.rule, entry.change(), entry.method));
    pools.retain(|pool| pool[0].change() != Some(Change::Same));
    pools.sort_by_key(|pool| pool[0].change().unwrap_or(Change::Same));
    let changed = pools.iter().map(|pool| {
        let moved = |ends: fn(Totals) -> [u64; 2]| {
            let sum = |of: fn(&Measurement) -> Option<Totals>| {
                let end =
                    |end: usize| pool.iter().map(|entry| Some(u128::from(ends(of(entry)?)[end]))).sum::<Option<u128>>();
                Some(bounds([end(0)?, end(1)?], with_commas))
            };
            Vec::from_iter([sum(|entry| entry.baseline), sum(|entry| Some(entry.totals))].into_iter().flatten())
                .join(" → ")
        };
        vec![
            code(&pool[0].rule),
            Change::words(pool[0].change()).into(),
            ranges(pool.iter().map(|entry| entry.shape.widest())),
            text(&pool[0].manner()),
            moved(|all| [all.exact_cases, all.most_exact_cases()]),
            moved(|all| [all.best_bits.saturating_sub(all.missed_bits); 2]),
            moved(|all| [all.missed_bits, all.most_missed_bits()]),
            text(pool[0].unit()),
        ]
    });
    let missing = report.missing_by_rule().map(|(rule, widths)| vec![code(rule), "missing".into(), widths]);
    let header = ["rule", "change", "widths", "method", "exact cases", "known", "missed", "unit"];
    page.changes("### Precision against the baseline", &header, &[4, 5, 6], missing.chain(changed).collect());
}

fn figures(page: &mut Page, run: &Stored) {
    match run {
        Stored::Prove(_) => {
            let rows = findings(run).into_iter().map(|it| vec![code(&it.subject), marked(it.status, it.summary)]);
            page.table("### Verdicts", &["rule", "verdict"], &[], rows);
        }
        Stored::Precision(report) => {
            let cells =
                |row: Vec<String>| [code(&row[0])].into_iter().chain(row[1..].iter().map(|it| text(it))).collect();
            page.table(
                "### Against the peer",
                &overview::RIVALS,
                &[1, 3, 4, 6, 7],
                overview::rivals(report).into_iter().map(cells),
            );
            let title = format!("### Precision\n\n{}", precision::notes(report).join(" "));
            let rows = precision::pools(report).into_iter().map(|pool| cells(pool.row()));
            page.table(title.trim_end(), &HEADER, &NUMERIC, rows);
        }
        Stored::Compare(report) => {
            for entries in report.by_pair() {
                let title =
                    format!("### {} (A) against {} (B)", code(&entries[0].first.rule), code(&entries[0].second.rule));
                let rows = compare::pools(entries).into_iter().map(|pool| compare::row(report, &pool));
                page.table(&title, &compare::HEADER, &compare::NUMERIC, rows);
            }
        }
        _ => {
            let shown = crate::text::layout::shortened(run.to_string(), LARGEST_PART / 8);
            page.part("", [format!("\n### {}\n\n<pre>\n{}\n</pre>\n", run.command(), html(shown.trim_end()))]);
        }
    }
}

fn mark(status: Status) -> &'static str {
    match status {
        Status::Holds => "✅",
        Status::Undecided => "⚠️",
        Status::Fails => "❌",
    }
}

fn marked(status: Status, words: impl std::fmt::Display) -> String {
    format!("{} {words}", mark(status))
}

/// Nothing in a code span is markup, a mention or a link. A name that could end one gets a tag instead.
fn code(name: &str) -> String {
    let is_plain = !name.is_empty() && name.chars().all(|it| it.is_ascii_alphanumeric() || "/.@-_: ".contains(it));
    if is_plain { format!("`{name}`") } else { format!("<code>{}</code>", text(name)) }
}

/// For a table's cell. Brackets make no link without a parenthesis straight after them, or a definition.
fn text(text: &str) -> String {
    with_entities(text, "\\`*_~<>&|!#@$:").replace("](", "]&#40;")
}

/// A project's has several lines, and a cell has one.
fn made_by(run: &Stored) -> String {
    Vec::from_iter(run.footer().lines().map(|line| text(line.trim()))).join("<br>")
}

/// For a block of HTML, in which Markdown means nothing.
fn html(text: &str) -> String {
    with_entities(text, "<>&")
}

fn with_entities(text: &str, special: &str) -> String {
    text.chars().fold(String::new(), |mut written, character| {
        if special.contains(character) {
            write!(written, "&#{};", u32::from(character)).expect("a string takes any text");
        } else {
            written.push(character);
        }
        written
    })
}
