//! What leads a long report of precision.

use std::collections::BTreeSet;
use std::fmt;

use soundbits_transfer::Name;

use super::figures::Figures;
use super::layout::table;
use crate::precision::Measurement;
use crate::words::{count, groups, tally};
use crate::{Method, Report};

/// With the lines around them, they fill a screen.
const MOST_RANKED: usize = 20;

pub(crate) const RIVALS: [&str; 9] =
    ["operation", "width", "method", "ours: exact", "missed per case", "peer", "exact", "missed per case", "unit"];

/// The rules that may miss the greatest share of the best result, each at its widest width.
pub(crate) fn ranked(report: &Report<Measurement>) -> Vec<Figures<'_>> {
    let flawed = report.by_rule().filter(|entries| !entries.iter().all(Measurement::is_flawless));
    let mut ranked = Vec::from_iter(flawed.filter_map(|entries| widest(entries.iter())));
    ranked.sort_by(|a, b| b.most_missed_share().total_cmp(&a.most_missed_share()));
    ranked.truncate(MOST_RANKED);
    ranked
}

/// A cast's pairs of that width are added up.
fn widest<'a>(entries: impl Iterator<Item = &'a Measurement> + Clone) -> Option<Figures<'a>> {
    let width = entries.clone().map(|entry| entry.shape.widest()).max()?;
    Some(Figures(entries.filter(|entry| entry.shape.widest() == width).collect()))
}

pub(crate) fn render(report: &Report<Measurement>, out: &mut fmt::Formatter) -> fmt::Result {
    let standing = |entries: &[Measurement]| match entries {
        _ if entries.iter().any(Measurement::is_unsound) => "unsound",
        _ if !entries.iter().all(Measurement::is_flawless) => {
            match entries.iter().all(|it| it.totals.most_exact_cases() == it.totals.cases) {
                true => "not shown to miss anything, nor to be exact",
                false => "not exact",
            }
        }
        _ if entries.iter().all(|it| it.optimal || it.method == Method::Exhaustive) => "optimal at these widths",
        _ => "exact in every case that was tried",
    };
    let rules = Vec::from_iter(report.by_rule().map(standing));
    let mut kinds = groups(&rules, |&standing| standing);
    kinds.sort_by_key(|kind| std::cmp::Reverse(kind.len()));
    writeln!(out, "{}: {}\n", count(rules.len(), "rule"), tally(kinds.iter().map(|kind| (kind.len(), *kind[0]))))?;
    let row = |it: &Figures| {
        let entry = it.0[0];
        vec![
            entry.rule.clone(),
            entry.shape.widest().to_string(),
            it.exact(),
            it.missed_per_case(),
            entry.unit().into(),
        ]
    };
    let rows = Vec::from_iter(ranked(report).iter().map(row));
    if !rows.is_empty() {
        writeln!(out, "These may miss the greatest share of the best result at their widest width.\n")?;
        writeln!(out, "{}", table(&["rule", "width", "exact", "missed per case", "unit"], &[1, 2, 3], rows))?;
    }
    Ok(())
}

/// Each peer's rule beside our default one, at the widest width that each method has for both. The columns are [`RIVALS`].
pub(crate) fn rivals(report: &Report<Measurement>) -> Vec<Vec<String>> {
    let is_peer = |variant: &&str| report.peers.contains_key(*variant);
    let mut rows = Vec::new();
    for theirs in report.by_rule() {
        let name = Name::parse(&theirs[0].rule);
        let Some(peer) = name.variant.filter(is_peer) else { continue };
        let operation = Name { variant: None, ..name }.to_string();
        let start = report.results.partition_point(|entry| entry.rule < operation);
        let ours = &report.results[start..report.results.partition_point(|entry| entry.rule <= operation)];
        let [our_places, their_places] =
            [ours, theirs].map(|all| BTreeSet::from_iter(all.iter().map(|it| (it.shape.order(), it.method))));
        let shared = &our_places & &their_places;
        for method in [Method::Exhaustive, Method::Sampled, Method::Harvested] {
            let is_shared = |it: &&Measurement| it.method == method && shared.contains(&(it.shape.order(), method));
            if let [Some(ours), Some(theirs)] = [ours, theirs].map(|all| widest(all.iter().filter(is_shared))) {
                let (entry, both) = (theirs.0[0], [&ours, &theirs].map(|it| [it.exact(), it.missed_per_case()]));
                let start = [operation.clone(), entry.shape.widest().to_string(), entry.manner()];
                rows.push([&start[..], &both[0], &[peer.into()], &both[1], &[entry.unit().into()]].concat());
            }
        }
    }
    rows
}
