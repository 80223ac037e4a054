//! Counts the rows of a sweep, for a measurement and for a comparison.

use itertools::Itertools;
use soundbits_corpus::PerInput;
use soundbits_transfer::Shape;

use super::best::Best;
use super::lanes::{Column, Lane};
use super::row_counts;
use super::search::witnesses;
use super::sweep::{Planes, Row, Visitor};
use crate::measure::best::Bracket;
use crate::measure::compare::{PairTally, Standing};
use crate::measure::precision::{Judged, Tally, WORST_KEPT};
use crate::{Operation, Value};

impl Visitor for Tally {
    /// Leaves out what only the intervals of a sample need.
    fn visit<T: Lane>(&mut self, row: &Row<T>, results: &[Planes<T>]) {
        let mut marks = Column::filled(T::zero());
        let (totals, most_missed) = row_counts::count(row.places(), row.best, &results[0], &mut marks);
        self.totals += totals;
        let marked = |mark: u64| marks.cells().iter().positions(move |&other| other.into() == mark);
        let case = |place| {
            let (result, best) = (row.read(&results[0], place), row.read(row.best, place));
            Judged {
                operands: row.operands(place).into_iter().map(Value::of).collect(),
                result: Value::of(result),
                best: Best { seen: best, bound: best, witnesses: Vec::new() }.into(),
                count: 1,
            }
        };
        if totals.unsound_cases > 0 && self.unsound.is_none() {
            self.unsound = marked(row_counts::UNSOUND).next().map(case);
        }
        for missed in (u64::from(self.bar) + 1..=most_missed).rev() {
            if missed > self.bar.into() {
                self.keep_worst(marked(missed).take(WORST_KEPT).map(case));
            }
        }
    }

    fn merge(self, later: Self) -> Self {
        self.merge(later)
    }
}

/// The tally of some rows of a sweep.
pub(super) struct Compared<'a> {
    pub operation: &'a Operation,
    pub shape: Shape,
    pub tally: PairTally,
}

impl Visitor for Compared<'_> {
    /// Few cases are small enough to be kept, and no other is packed.
    fn visit<T: Lane>(&mut self, row: &Row<T>, results: &[Planes<T>]) {
        let Self { operation, shape, tally } = self;
        row.each_case(|place, operands| {
            let (best, a, b) = (row.read(row.best, place), row.read(&results[0], place), row.read(&results[1], place));
            let unsound = [!best.is_within(a), !best.is_within(b)];
            let standing = Standing::from_leads([!b.is_within(a), !a.is_within(b)], unsound, [true; 2]);
            let score = || operands.iter().map(|operand| operand.known().unsigned().count_ones()).sum();
            if !tally.may_keep(standing, score) {
                return tally.count(standing);
            }
            let best = || Bracket::from(witnesses(operation, *shape, operands, best));
            let values = PerInput::from_iter(operands.iter().copied().map(Value::of));
            tally.add(&values, standing, |side| best().inputs_against(&Value::of([a, b][side])));
        });
    }

    fn merge(self, later: Self) -> Self {
        Self { tally: self.tally.merge(later.tally), ..self }
    }
}
