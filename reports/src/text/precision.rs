//! Precision, for people.

use std::fmt;

use super::report::Render;
use crate::precision::{Change, Interval, Measurement, Miss, Totals, Witness};
use crate::text::layout::{table, undecided};
use crate::text::report::HOW_TO_ACCEPT;
use crate::words::{count, groups, ranges, with_commas};
use crate::{Entry, Method, Report};

/// A stored report has them all.
const WITNESSES_SHOWN: usize = 3;

/// The columns of a [`row`]. Each interval follows its figure.
pub(crate) const HEADER: [&str; 11] =
    ["rule", "widths", "method", "cases", "exact", "", "missed", "per case", "", "unsettled", "unit"];
pub(crate) const NUMERIC: [usize; 5] = [3, 4, 6, 7, 9];
pub(crate) const INTERVALS: &str = "In brackets are 95% confidence intervals, wide enough for each width of their row.";

/// Widths at which a rule is always exact share a row, and so do a cast's pairs of widths.
pub(crate) fn rows(report: &Report<Measurement>) -> impl Iterator<Item = Vec<String>> {
    let pools = groups(&report.results, |it| (&it.rule, it.method, (!it.is_flawless()).then_some(it.shape.widest())));
    pools.into_iter().map(|pool| row(&pool))
}

/// Where one rule panicked or passed a limit.
pub(crate) fn faults(entries: &[Measurement], out: &mut fmt::Formatter) -> fmt::Result {
    let faults = entries.iter().filter_map(|entry| Some((entry.shape.widest(), entry.fault.as_ref()?)));
    undecided(&entries[0].rule, faults, out)
}

pub(crate) fn row(pool: &[&Measurement]) -> Vec<String> {
    let sum = |count: fn(&Totals) -> u64| pool.iter().map(|entry| u128::from(count(&entry.totals))).sum::<u128>();
    let (cases, exact, missed) = (sum(|all| all.cases), sum(|all| all.exact_cases), sum(|all| all.missed_bits));
    let hull = |interval: fn(&Measurement) -> Option<Interval>| {
        let intervals = pool.iter().filter_map(|entry| interval(entry));
        intervals.reduce(|a, b| Interval { low: a.low.min(b.low), high: a.high.max(b.high) })
    };
    let share = hull(|entry| entry.exact_share).map(|it| it.show(100.0, 1));
    let per_case = hull(|entry| entry.missed_per_case).map(|it| it.show(1.0, 3));
    vec![
        pool[0].rule.clone(),
        ranges(pool.iter().map(|entry| entry.shape.widest())),
        pool[0].manner(),
        with_commas(cases),
        // Rounded down, so that 100% means every case.
        (exact * 10_000).checked_div(cases).map_or("-".into(), |share| format!("{}.{:02}%", share / 100, share % 100)),
        share.unwrap_or_default(),
        with_commas(missed),
        if cases == 0 { "-".into() } else { format!("{:.3}", missed as f64 / cases as f64) },
        per_case.unwrap_or_default(),
        with_commas(sum(|all| all.unsettled_bits)),
        pool[0].unit().into(),
    ]
}

fn worst_case(entry: &Measurement, miss: &Miss, out: &mut fmt::Formatter) -> fmt::Result {
    writeln!(
        out,
        "worst case: {} misses {}",
        entry.subject(),
        count(miss.missed_bits, entry.unit().trim_end_matches('s'))
    )?;
    miss.operands.iter().try_for_each(|operand| writeln!(out, "  operand  {operand}"))?;
    writeln!(out, "  result   {}\n  best     {}", miss.result, miss.best)?;
    for witness in miss.witnesses.iter().take(WITNESSES_SHOWN) {
        writeln!(out, "  witness  {}  from {}", witness.value, witness.decimal_inputs())?;
    }
    writeln!(out, "  replay   {}\n", miss.replay)
}

pub(crate) fn problem(entry: &Measurement) -> Option<String> {
    let now = entry.totals;
    let (label, detail) = match entry.change().zip(entry.baseline) {
        Some((Change::Fell, before)) => {
            let figures = |all: Totals| {
                let [missed, best, exact] = [all.missed_bits, all.best_bits, all.exact_cases].map(with_commas);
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
        writeln!(out, "{}", table(&HEADER, &NUMERIC, rows(report)))?;
        if report.results.iter().any(|entry| entry.exact_share.is_some()) {
            writeln!(out, "{INTERVALS}\n")?;
        }
        for entries in report.by_rule() {
            let unsound = entries.iter().find_map(|entry| Some((entry, entry.counterexample.as_ref()?)));
            let widest_miss = entries.iter().rev().find_map(|entry| Some((entry, entry.worst.first()?)));
            match (unsound, widest_miss) {
                (Some((entry, counterexample)), _) => counterexample.render(&entry.rule, entry.shape, out)?,
                (None, Some((entry, miss))) => worst_case(entry, miss, out)?,
                (None, None) => {}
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
    /// As in `12, 255`.
    pub(crate) fn decimal_inputs(&self) -> String {
        let decimal = |binary: &String| u128::from_str_radix(binary, 2).map_or(binary.clone(), |word| word.to_string());
        self.inputs.iter().map(decimal).collect::<Vec<_>>().join(", ")
    }
}

impl Interval {
    /// The ends times `scale`, rounded outwards so that the interval claims no more than it did.
    pub(crate) fn show(self, scale: f64, digits: u8) -> String {
        // The slack keeps an end such as 0.3, which binary cannot hold, from moving a whole step.
        let (step, slack, digits) = (10f64.powi(digits.into()), 1e-6, usize::from(digits));
        let (low, high) = ((self.low * scale * step + slack).floor(), (self.high * scale * step - slack).ceil());
        format!("[{:.digits$}, {:.digits$}]", low / step, high.abs() / step)
    }
}
