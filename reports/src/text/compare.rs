//! A comparison, for people.

use std::fmt;

use super::layout::{table, undecided};
use super::report::Render;
use super::review;
use crate::Report;
use crate::compare::{Comparison, Lead, NeverWorse};
use crate::words::{count, groups, ranges, with_commas};

impl Render for Comparison {
    fn render(report: &Report<Self>, out: &mut fmt::Formatter) -> fmt::Result {
        for entries in report.by_pair() {
            writeln!(out, "A is {}\nB is {}\n", entries[0].first.rule, entries[0].second.rule)?;
            writeln!(out, "{}", table(&HEADER, &NUMERIC, pools(entries).iter().map(|pool| row(report, pool))))?;
            explain(entries, out)?;
            let answers = review::answers(report, entries);
            if !answers.is_empty() {
                writeln!(out, "\nreview of A")?;
                answers.iter().try_for_each(|(question, answer)| writeln!(out, "  {question:<15}{answer}"))?;
                writeln!(out)?;
            }
        }
        for (rule, widths) in report.missing_by_rule() {
            writeln!(out, "gone: the earlier version has {rule} at width {widths}")?;
        }
        if !report.unchanged.is_empty() {
            writeln!(out, "{}", report.unchanged_line())?;
        }
        writeln!(out, "{}", report.footer())
    }
}

impl Report<Comparison> {
    pub(crate) fn unchanged_line(&self) -> String {
        format!(
            "unchanged: {} at width {}",
            count(self.unchanged.len(), "rule"),
            ranges(self.options.widths.iter().copied())
        )
    }

    pub(crate) fn by_pair(&self) -> impl Iterator<Item = &[Comparison]> {
        self.results.chunk_by(|a, b| a.rules() == b.rules())
    }
}

/// The columns of a [`row`].
pub(crate) const HEADER: [&str; 11] =
    ["width", "method", "cases", "A wins", "B wins", "ties", "incomparable", "unsound", "unsettled", "A ns", "B ns"];

pub(crate) const NUMERIC: [usize; 9] = [2, 3, 4, 5, 6, 7, 8, 9, 10];

const LETTERS: [char; 2] = ['A', 'B'];

/// A cast's pairs of widths share a row.
pub(crate) fn pools(entries: &[Comparison]) -> Vec<Vec<&Comparison>> {
    groups(entries, |entry| (entry.shape.widest(), entry.method))
}

/// Where each of two rules knows more, and where it is never worse.
pub(crate) fn explain(entries: &[Comparison], out: &mut fmt::Formatter) -> fmt::Result {
    let uncast = entries.iter().filter(|entry| entry.shape.from_width.is_none());
    let leads = Vec::from_iter(uncast.filter_map(|entry| Some((entry.shape, entry.lead.as_ref()?))));
    if let Some((_, first)) = leads.first().filter(|_| leads.iter().any(|(_, lead)| lead.mean != 0.0)) {
        writeln!(out, "A's lead in {} a case, with a paired 95% confidence interval", first.unit)?;
        let row = |(shape, lead): &(_, &Lead)| {
            vec![format!("  width {shape}"), format!("{:.3}", lead.mean), lead.interval.show(1.0, 3)]
        };
        writeln!(out, "{}", table(&[], &[1], leads.iter().map(row)))?;
    }
    (0..2).try_for_each(|side| examples(entries, side, out))?;
    for side in 0..2 {
        writeln!(out, "{} is never worse than {}: {}", LETTERS[side], LETTERS[1 - side], evidence(entries, side))?;
    }
    losses(entries, out)
}

/// Where the first rule must never be worse, and is not shown to be.
pub(crate) fn losses(entries: &[Comparison], out: &mut fmt::Formatter) -> fmt::Result {
    let [first, second] = entries[0].rules();
    let found = |evidence| entries.iter().filter(move |entry| entry.required() == Some(evidence));
    let widths = ranges(found(NeverWorse::Refuted).map(|entry| entry.shape.widest()));
    if !widths.is_empty() {
        writeln!(out, "fell: {first} knows less than {second} on some input, at width {widths}")?;
    }
    let widths = ranges(entries.iter().filter(|entry| entry.is_unproved()).map(|entry| entry.shape.widest()));
    if !widths.is_empty() {
        writeln!(out, "undecided: {first} is not proved sound at width {widths}")?;
    }
    let open = Vec::from_iter(found(NeverWorse::NotProved));
    for alike in groups(&open, |entry| (entry.method, &entry.first.reason)) {
        let widths = ranges(alike.iter().map(|entry| entry.shape.widest()));
        let (method, reason) = (alike[0].method, alike[0].first.reason.as_deref().unwrap_or("there is no proof"));
        writeln!(out, "undecided: {first} at width {widths} was checked on {method} cases only: {reason}")?;
    }
    Ok(())
}

pub(crate) fn row(report: &Report<Comparison>, pool: &[&Comparison]) -> Vec<String> {
    let counts =
        |it: &Comparison| [it.cases, it.first.wins, it.second.wins, it.ties, it.incomparable, it.unsound, it.unsettled];
    let sums =
        (0..counts(pool[0]).len()).map(|column| pool.iter().map(|it| u128::from(counts(it)[column])).sum::<u128>());
    let nanoseconds = pool[0].rules().map(|rule| {
        let total: Option<f64> = pool.iter().map(|entry| report.nanoseconds(rule, entry.shape)).sum();
        Some(format!("{:.1}", total? / pool.len() as f64))
    });
    let start = [pool[0].shape.widest().to_string(), pool[0].method.to_string()];
    start.into_iter().chain(sums.map(with_commas)).chain(nanoseconds.map(|time| time.unwrap_or("-".into()))).collect()
}

pub(crate) fn examples(entries: &[Comparison], side: usize, out: &mut fmt::Formatter) -> fmt::Result {
    let sides = || entries.iter().map(|entry| (entry.shape, entry.sides()[side]));
    if let Some((shape, win)) = sides().find_map(|(shape, it)| Some((shape, it.smallest_win.as_ref()?))) {
        let (this, other) = (LETTERS[side], LETTERS[1 - side]);
        writeln!(out, "smallest input on which {this} knows something that {other} does not, at width {shape}")?;
        win.operands.iter().try_for_each(|operand| writeln!(out, "  operand  {operand}"))?;
        writeln!(out, "  {this} gives  {}\n  {other} gives  {}", win.result, win.other_result)?;
        writeln!(out, "  replay   {}\n", win.replay)?;
    }
    doubts(entries, side, out)
}

/// Where one of the two rules panics or is unsound.
pub(crate) fn doubts(entries: &[Comparison], side: usize, out: &mut fmt::Formatter) -> fmt::Result {
    let sides = || entries.iter().map(|entry| (entry.shape, entry.sides()[side]));
    let faults = sides().filter_map(|(shape, it)| Some((shape.widest(), it.fault.as_ref()?)));
    undecided(entries[0].rules()[side], faults, out)?;
    let unsound = sides().find_map(|(shape, it)| Some((shape, &it.rule, it.counterexample.as_ref()?)));
    unsound.map_or(Ok(()), |(shape, rule, counterexample)| counterexample.render(rule, shape, out))
}

/// A cast's width has the weakest evidence of its pairs.
pub(super) fn evidence(entries: &[Comparison], side: usize) -> String {
    let widths = entries.chunk_by(|a, b| a.shape.widest() == b.shape.widest());
    let weakest = |pairs: &[Comparison]| pairs.iter().map(|entry| entry.sides()[side].never_worse).max();
    let evidence: Vec<_> = widths.filter_map(|pairs| Some((weakest(pairs)?, pairs[0].shape.widest()))).collect();
    let parts = groups(&evidence, |&(evidence, _)| evidence).into_iter().map(|group| {
        let words = match group[0].0 {
            NeverWorse::Proved => "proved",
            NeverWorse::Enumerated => "true of every input",
            NeverWorse::NotProved => "neither proved nor refuted",
            NeverWorse::Refuted => "false",
        };
        format!("{words} at width {}", ranges(group.iter().map(|&&(_, width)| width)))
    });
    Vec::from_iter(parts).join("; ")
}
