//! Verdicts by rule and width. Neighbours with one verdict are one element, which keeps the page light.

use std::collections::{BTreeMap, BTreeSet};

use super::groups::{Group, by_domain};
use crate::Report;
use crate::prove::{Proof, Verdict};
use crate::text::prove;
use crate::words::{count, tally};

/// With more widths than this, only some are labelled.
const MOST_LABELS: usize = 12;
const LONGEST_LIST: usize = 16;

pub struct Grid<'a> {
    /// The run's number on the page.
    pub run: usize,
    /// Unless it is soundness.
    pub property: Option<&'a str>,
    pub axis: Axis,
    pub groups: Vec<Group<'a, Row<'a>>>,
    pub changes: Vec<prove::Change<'a>>,
}

/// The widths that have a column or a row.
pub struct Axis(Vec<u32>);

pub struct Row<'a> {
    pub rule: &'a str,
    pub worst: Verdict,
    pub strip: Vec<Stretch>,
    /// Each verdict with its widths.
    pub verdicts: Vec<(Verdict, String)>,
    pub pairs: Option<Pairs>,
}

/// Neighbouring columns with one verdict, or with none.
pub struct Stretch {
    pub verdict: Option<Verdict>,
    pub columns: usize,
}

/// A cast's verdicts, with a column for each width of its result.
pub struct Pairs {
    pub title: String,
    pub axis: Axis,
    /// One for each width that it starts from, with its label if it has one.
    pub rows: Vec<(Option<u32>, Vec<Stretch>)>,
}

impl<'a> Grid<'a> {
    pub fn new(run: usize, report: &'a Report<Proof>) -> Self {
        let axis = Axis::new(report.results.iter().map(|proof| proof.shape.widest()));
        let rows = report.by_rule().map(|proofs| {
            let row = Row {
                rule: &proofs[0].rule,
                worst: prove::worst(proofs),
                strip: axis.strip(&prove::by_width(proofs).collect()),
                verdicts: prove::by_verdict(proofs)
                    .map(|(verdict, widths)| (verdict, briefly(proofs, verdict, widths)))
                    .collect(),
                pairs: Pairs::new(proofs),
            };
            (row.rule, row)
        });
        let mut groups = by_domain(rows);
        for group in &mut groups {
            group.is_open |= group.items.iter().any(|row| row.worst != Verdict::Proved);
        }
        Self { run, property: report.options.property.as_deref(), axis, groups, changes: report.changes() }
    }
}

/// A long list of widths says less than the strip beside it.
fn briefly(proofs: &[Proof], verdict: Verdict, widths: String) -> String {
    let number = prove::by_width(proofs).filter(|&(_, found)| found == verdict).count();
    if widths.len() <= LONGEST_LIST { widths } else { format!("at {number} widths") }
}

impl Group<'_, Row<'_>> {
    /// As in `118 proved, 2 refuted`.
    pub fn totals(&self) -> String {
        let verdicts = [Verdict::Refuted, Verdict::Undecided, Verdict::Tested, Verdict::Proved];
        let counts = verdicts.map(|it| (self.items.iter().filter(|row| row.worst == it).count(), it.to_string()));
        tally(counts.iter().map(|(number, word)| (*number, word.as_str())))
    }
}

impl Axis {
    fn new(widths: impl Iterator<Item = u32>) -> Self {
        Self(Vec::from_iter(BTreeSet::from_iter(widths)))
    }

    pub fn columns(&self) -> usize {
        self.0.len()
    }

    /// The labelled widths, each with its place counted from 1.
    pub fn labels(&self) -> Vec<(usize, u32)> {
        (1..).zip(self.0.iter().copied()).filter(|&(place, _)| self.is_labelled(place)).collect()
    }

    fn is_labelled(&self, place: usize) -> bool {
        let step = if self.0.len() <= MOST_LABELS { 1 } else { self.0.len().div_ceil(8).next_power_of_two() };
        place == 1 || place.is_multiple_of(step)
    }

    fn strip(&self, verdicts: &BTreeMap<u32, Verdict>) -> Vec<Stretch> {
        let cells: Vec<_> = self.0.iter().map(|width| verdicts.get(width).copied()).collect();
        cells.chunk_by(|a, b| a == b).map(|same| Stretch { verdict: same[0], columns: same.len() }).collect()
    }
}

impl Pairs {
    fn new(proofs: &[Proof]) -> Option<Self> {
        let mut by_start = BTreeMap::<u32, BTreeMap<u32, Verdict>>::new();
        for proof in proofs {
            by_start.entry(proof.shape.from_width?).or_default().insert(proof.shape.width, proof.verdict);
        }
        let widths = proofs.iter().map(|proof| proof.shape.width).chain(by_start.keys().copied());
        let (axis, starts) = (Axis::new(widths), Axis::new(by_start.keys().copied()));
        let row = |(place, (&start, verdicts))| (starts.is_labelled(place).then_some(start), axis.strip(verdicts));
        let rows = (1..).zip(&by_start).map(row).collect();
        Some(Self { title: format!("{} of widths", count(proofs.len(), "pair")), axis, rows })
    }
}
