//! The case in which a rule misses the most.

use std::cmp::Reverse;
use std::fmt;

use super::series::Series;
use crate::precision::{Measurement, Miss, Witness};
use crate::text::precision::frequent_losses;

/// The stored report has them all.
const MOST_WITNESSES: usize = 6;
const MOST_LOSSES: usize = 10;

pub struct WorstCase<'a> {
    pub entry: &'a Measurement,
    pub miss: &'a Miss,
    /// As in `4 bits`.
    pub missed: String,
    /// The best result, or where that is unsettled, what it is known to be at least.
    pub best: &'a str,
    /// Where it is unsettled, what the best result could be at most.
    pub seen: Option<&'a str>,
    pub witnesses: &'a [Witness],
    /// The rule's most frequent losses on a harvest, as a table.
    pub losses: String,
}

impl<'a> WorstCase<'a> {
    /// Of those that miss as much, the narrowest is the easiest to read.
    pub fn of(series: &Series<'a>) -> Option<Self> {
        let misses = series.all.iter().filter_map(|point| Some((point.entry, point.entry.worst.first()?)));
        let (entry, miss) = misses.max_by_key(|(entry, miss)| (miss.missed_bits, Reverse(entry.shape.order())))?;
        let (seen, best) = miss.best.split_once('~').map_or((None, &*miss.best), |(seen, bound)| (Some(seen), bound));
        let entries = Vec::from_iter(series.all.iter().map(|point| point.entry));
        Some(Self {
            entry,
            miss,
            missed: miss.amount(entry.unit()),
            losses: fmt::from_fn(|out| frequent_losses(&entries, MOST_LOSSES, out)).to_string().trim_end().into(),
            best,
            seen,
            witnesses: &miss.witnesses[..miss.witnesses.len().min(MOST_WITNESSES)],
        })
    }

    /// The best result in pieces, each with whether it is known bits that the rule misses.
    pub fn pieces(&self) -> Vec<(bool, String)> {
        let is_pattern = |text: &str| text.len() == self.best.len() && text.bytes().all(|it| b"01?".contains(&it));
        if !is_pattern(self.best) || !is_pattern(&self.miss.result) {
            return vec![(false, self.best.into())];
        }
        let digits = self.best.chars().zip(self.miss.result.chars());
        let digits: Vec<(bool, char)> = digits.map(|(best, got)| (got == '?' && best != '?', best)).collect();
        digits.chunk_by(|a, b| a.0 == b.0).map(|piece| (piece[0].0, piece.iter().map(|it| it.1).collect())).collect()
    }
}
