//! What the reviewer of a patch asks of each rule that it changes.

use super::compare::evidence;
use super::figures::bounds;
use super::finding::at_widths;
use crate::compare::{Comparison, RealOperands, Review};
use crate::precision::Totals;
use crate::words::{count, groups, ranges, with_commas};
use crate::{Report, Shape};

/// Each question with its answer, for the `entries` of one pair of rules, if they were reviewed. The first is the newer.
pub(crate) fn answers(report: &Report<Comparison>, entries: &[Comparison]) -> Vec<(&'static str, String)> {
    let reviewed = Vec::from_iter(entries.iter().filter_map(|entry| Some((entry, entry.review.as_deref()?))));
    let Some((_, Review { unit, .. })) = reviewed.first() else { return Vec::new() };
    let swept = Vec::from_iter(reviewed.iter().filter_map(|(entry, review)| Some((*entry, review.totals?))));
    let real = Vec::from_iter(reviewed.iter().filter_map(|(_, review)| review.real.as_ref()));
    let small = swept.iter().map(|(it, _)| [it.cases, it.first.wins, it.second.wins, it.incomparable]);
    let met = |it: &&RealOperands| [it.totals[0].cases, it.wins[0], it.wins[1], it.incomparable];

    let mut answers = vec![("sound", verdicts(&reviewed, 0))];
    if reviewed.iter().any(|(_, review)| review.verdicts[0] != review.verdicts[1]) {
        answers.push(("sound before", verdicts(&reviewed, 1)));
    }
    answers.push(("never worse", evidence(entries, 0)));
    if !swept.is_empty() {
        let widths = ranges(swept.iter().map(|(entry, _)| entry.shape.widest()));
        answers.push(("all operands", format!("{}, at width {widths}", outcomes(small, "case"))));
        answers.push(("missed there", missed(swept.iter().map(|it| it.1), unit)));
    }
    if real.is_empty() {
        answers.push(("real operands", "the harvest has none for it".into()));
    } else {
        answers.push(("real operands", outcomes(real.iter().map(met), "call")));
        answers.push(("missed there", missed(real.iter().map(|it| it.totals), unit)));
    }
    let timed = entries.iter().filter_map(|entry| {
        let [now, before] = entry.rules().map(|rule| report.nanoseconds(rule, entry.shape));
        Some(format!("{:.1} ns before, {:.1} ns now, at width {}", before?, now?, entry.shape))
    });
    answers.extend(timed.map(|time| ("a call takes", time)));
    answers
}

/// A cast's width has the worst verdict of its pairs.
fn verdicts(reviewed: &[(&Comparison, &Review)], side: usize) -> String {
    let widths = reviewed.chunk_by(|a, b| a.0.shape.widest() == b.0.shape.widest());
    let worst = widths.filter_map(|pairs| Some((pairs.iter().map(|it| it.1.verdicts[side]).max()?, pairs[0].0.shape)));
    let worst = Vec::from_iter(worst);
    let widths = |group: &[&(_, Shape)]| ranges(group.iter().map(|(_, shape)| shape.widest()));
    at_widths(groups(&worst, |it| it.0).into_iter().map(|group| (group[0].0, widths(&group))))
}

fn sum<const N: usize>(rows: impl Iterator<Item = [u64; N]>) -> [u128; N] {
    rows.fold([0; N], |sums, row| std::array::from_fn(|at| sums[at] + u128::from(row[at])))
}

fn outcomes(rows: impl Iterator<Item = [u64; 4]>, noun: &str) -> String {
    let [all, better, worse, incomparable] = sum(rows);
    let mixed = if incomparable == 0 { String::new() } else { format!(", both in {}", with_commas(incomparable)) };
    let all = count(all.try_into().unwrap_or(usize::MAX), noun);
    format!("better in {}, worse in {}{mixed}, of {all}", with_commas(better), with_commas(worse))
}

/// What is not settled has two bounds.
fn missed(totals: impl Iterator<Item = [Totals; 2]> + Clone, unit: &str) -> String {
    let ends = |side: usize| sum(totals.clone().map(|it| [it[side].missed_bits, it[side].most_missed_bits()]));
    let [now, before] = [0, 1].map(|side| bounds(ends(side), with_commas));
    format!("{before} {unit} before, {now} now")
}
