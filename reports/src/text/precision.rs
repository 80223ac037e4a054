//! Precision, for people.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::fmt;

use super::figures::{BOUNDS, Figures, HEADER, INTERVALS, NUMERIC, bounds};
use super::overview;
use super::report::Render;
use crate::precision::{Change, Listed, Measurement, Miss, Totals, Witness};
use crate::text::layout::{table, undecided};
use crate::text::report::HOW_TO_ACCEPT;
use crate::words::{count, groups, with_commas};
use crate::{Entry, Method, Report, Status};

/// A stored report has them all.
const WITNESSES_SHOWN: usize = 3;
const LOSSES_SHOWN: usize = 5;
/// A table with more rows has an overview before it, and one with far more has only some widths.
const SCREEN: usize = 40;
const MOST_ROWS: usize = 400;

/// Widths at which a rule is always exact share a row, and so do a cast's pairs of widths.
pub(crate) fn pools(report: &Report<Measurement>) -> Vec<Figures<'_>> {
    let key = |it: &Measurement| (it.method, it.optimal, (!it.is_flawless()).then_some(it.shape.widest()));
    groups(&report.results, |it| (&it.rule, key(it))).into_iter().map(Figures).collect()
}

/// What a reader must know of the figures in a table of these results.
pub(crate) fn notes(report: &Report<Measurement>) -> Vec<&'static str> {
    let any = |has: fn(&Measurement) -> bool| report.results.iter().any(has);
    let is_unsettled = any(|it| it.totals.unsettled_bits > 0 || it.totals.most_exact_cases() > it.totals.exact_cases);
    let notes = [(is_unsettled, BOUNDS), (any(|it| it.exact_share.is_some()), INTERVALS)];
    notes.into_iter().filter_map(|(is_due, note)| is_due.then_some(note)).collect()
}

/// Where one rule panicked or passed a limit.
pub(crate) fn faults(entries: &[Measurement], out: &mut fmt::Formatter) -> fmt::Result {
    let faults = entries.iter().filter_map(|entry| Some((entry.shape.widest(), entry.fault.as_ref()?)));
    undecided(&entries[0].rule, faults, out)
}

impl Miss {
    /// As in `4 bits`, `4 to 6 bits` and `at least 4 bits`.
    pub(crate) fn amount(&self, unit: &str) -> String {
        match self.unsettled_bits {
            0 if self.best.contains('~') => format!("at least {}", count(self.missed_bits, unit.trim_end_matches('s'))),
            0 => count(self.missed_bits, unit.trim_end_matches('s')),
            more => format!("{} {unit}", missed_between(self.missed_bits, more)),
        }
    }
}

fn missed_between(missed: u32, unsettled: u32) -> String {
    bounds([missed, missed.saturating_add(unsettled)], with_commas)
}

/// One rule's losses on a harvest, the most frequent first.
pub(crate) fn frequent_losses(entries: &[&Measurement], most: usize, out: &mut fmt::Formatter) -> fmt::Result {
    let mut losses = Vec::from_iter(entries.iter().flat_map(|entry| &entry.frequent));
    losses.sort_by_key(|loss| Reverse(loss.count));
    let row = |it: &&Listed| {
        let missed = missed_between(it.missed_bits, it.unsettled_bits);
        vec![format!("  {}", with_commas(it.count)), missed, it.operands.join(" "), it.result.clone(), it.best.clone()]
    };
    let header = ["  calls", "missed", "operands", "result", "best"];
    match losses.first() {
        Some(_) => writeln!(
            out,
            "frequent losses: {}\n{}",
            entries[0].rule,
            table(&header, &[0, 1], losses.iter().take(most).map(row))
        ),
        None => Ok(()),
    }
}

fn worst_case(entry: &Measurement, miss: &Miss, out: &mut fmt::Formatter) -> fmt::Result {
    writeln!(out, "worst case: {} misses {}", entry.subject(), miss.amount(entry.unit()))?;
    miss.operands.iter().try_for_each(|operand| writeln!(out, "  operand  {operand}"))?;
    writeln!(out, "  result   {}\n  best     {}", miss.result, miss.best)?;
    for witness in miss.witnesses.iter().take(WITNESSES_SHOWN) {
        writeln!(out, "  witness  {}", witness.in_words())?;
    }
    writeln!(out, "  replay   {}\n", miss.replay)
}

pub(crate) fn problem(entry: &Measurement) -> Option<String> {
    let now = entry.totals;
    let (label, detail) = match entry.change().zip(entry.baseline) {
        Some((Change::Fell, before)) => {
            let figures = |all: Totals| {
                let best = [all.best_bits, all.best_bits.saturating_add(all.unsettled_bits)];
                let ends = [[all.missed_bits, all.most_missed_bits()], best, [all.exact_cases, all.most_exact_cases()]];
                let [missed, best, exact] = ends.map(|ends| bounds(ends, with_commas));
                format!("{missed} of {best} {} missed and {exact} exact", entry.unit())
            };
            ("fell", format!("{}, and the baseline has {}", figures(now), figures(before)))
        }
        Some((Change::OtherCases, before)) => (
            "not comparable",
            format!("{}, and the baseline has {}", count(now.cases, "case"), with_commas(before.cases)),
        ),
        _ if now.cases == 0 && entry.fault.is_none() => ("undecided", "no case has a defined result".into()),
        _ => return None,
    };
    Some(format!("{label}: {}: {detail}", entry.subject()))
}

/// The totals, in one line.
pub(crate) fn summary(report: &Report<Measurement>) -> String {
    let unsound = report.results.iter().filter(|entry| entry.is_unsound()).count();
    let mut summary = format!("{}, {} unsound", count(report.results.len(), "measurement"), with_commas(unsound));
    if report.has_baseline() {
        let changes = [Some(Change::Same), Some(Change::Rose), Some(Change::Fell), Some(Change::OtherCases), None];
        let number = |change| report.results.iter().filter(|entry| entry.change() == change).count();
        let counts = changes.map(|change| (number(change), Change::words(change)));
        summary += &report.against_baseline(counts.into_iter().chain([(report.missing.len(), "missing")]));
        for method in [Method::Sampled, Method::Harvested] {
            let partial = report.results.iter().filter(|it| it.method == method && it.is_in_baseline()).count();
            if partial > 0 {
                summary += &format!("; {} checked on {method} cases only, which can miss a loss", with_commas(partial));
            }
        }
    }
    summary
}

impl Render for Measurement {
    fn render(report: &Report<Self>, out: &mut fmt::Formatter) -> fmt::Result {
        let mut pools = pools(report);
        let (is_long, is_cut) = (pools.len() > SCREEN && report.by_rule().nth(1).is_some(), pools.len() > MOST_ROWS);
        if is_long {
            overview::render(report, out)?;
        }
        let widest = report.results.iter().map(|entry| entry.shape.widest()).max();
        let is_round = |width: u32| width >= 8 && width.is_power_of_two() || Some(width) == widest;
        pools.retain(|pool| {
            !is_cut || pool.0.iter().any(|it| is_round(it.shape.widest()) || it.status() != Status::Holds)
        });
        writeln!(out, "{}", table(&HEADER, &NUMERIC, pools.iter().map(Figures::row)))?;
        let cut = is_cut
            .then_some("Only some widths are shown. The JSON and the CSV have them all, and --widths selects others.");
        let notes = Vec::from_iter(notes(report).into_iter().chain(cut));
        notes.first().map_or(Ok(()), |_| writeln!(out, "{}\n", notes.join("\n")))?;
        let ranked = BTreeSet::from_iter(overview::ranked(report).iter().map(|it| &it.0[0].rule));
        for entries in report.by_rule() {
            let unsound = entries.iter().find_map(|entry| Some((entry, entry.counterexample.as_ref()?)));
            let widest_miss = entries.iter().rev().find_map(|entry| Some((entry, entry.worst.first()?)));
            match (unsound, widest_miss) {
                (Some((entry, counterexample)), _) => counterexample.render(&entry.rule, entry.shape, out)?,
                (None, Some((entry, miss))) if !is_cut || ranked.contains(&entry.rule) => {
                    frequent_losses(&Vec::from_iter(entries), LOSSES_SHOWN, out)?;
                    worst_case(entry, miss, out)?;
                }
                (None, _) => {}
            }
            faults(entries, out)?;
        }
        report.results.iter().filter_map(problem).try_for_each(|problem| writeln!(out, "{problem}"))?;
        report.missing.iter().try_for_each(|subject| writeln!(out, "missing: the baseline has {subject}"))?;
        report.missing.first().map_or(Ok(()), |_| writeln!(out, "{HOW_TO_ACCEPT}"))?;
        writeln!(out, "{}\n{}", summary(report), report.footer())
    }
}

impl Witness {
    /// As in `0110  from 12, 255`.
    pub(crate) fn in_words(&self) -> String {
        let decimal = |binary: &String| u128::from_str_radix(binary, 2).map_or(binary.clone(), |word| word.to_string());
        let plain = || format!("{}  from {}", self.value, Vec::from_iter(self.inputs.iter().map(decimal)).join(", "));
        self.words.clone().unwrap_or_else(plain)
    }
}
