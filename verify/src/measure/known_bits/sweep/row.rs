//! Cases that differ only in the last bits of their operands.

use soundbits_corpus::PerInput;
use soundbits_domain::{Bits, Operand, Word};

use super::layout::{Layout, Masks};
use crate::Known;
use crate::measure::known_bits::lanes::{Column, Lane};
use crate::rule::Precondition;

/// A known-bits value for each place in a row: the zeros, and then the ones.
pub(crate) type Planes<T> = [Column<T>; 2];

/// Up to 3^6 cases, with their best results.
pub(crate) struct Row<'a, T> {
    pub(super) layout: &'a Layout<'a>,
    /// The bits that all the cases share.
    pub(super) prefix: Masks,
    /// Every bit is set where no result is defined, and past the last place.
    pub best: &'a Planes<T>,
}

impl<T: Lane> Row<'_, T> {
    /// The number of places.
    pub fn places(&self) -> usize {
        self.layout.places.len()
    }

    /// The case at one place.
    pub fn operands(&self, place: usize) -> PerInput<Known> {
        self.layout.fields.iter().map(|&field| self.string(place).field(field)).collect()
    }

    /// The result that `planes` have at one place.
    #[inline]
    pub fn read(&self, [zeros, ones]: &Planes<T>, place: usize) -> Known {
        let word = |column: &Column<T>| Bits::new(self.layout.result_width, column.cells()[place].into());
        Known::from_masks(word(zeros), word(ones))
    }

    /// Visits the place and the operands of each case that has a defined result.
    #[inline]
    pub fn each_case(&self, mut visit: impl FnMut(usize, &[Known])) {
        let Layout { fields, row_bits, .. } = self.layout;
        let changing: PerInput<_> =
            fields.iter().copied().enumerate().filter(|(_, it)| it.offset < *row_bits).collect();
        let mut operands = self.operands(0);
        let (changing, operands) = (changing.as_slice(), operands.as_mut_slice());
        let (zeros, ones) = (self.best[0].cells(), self.best[1].cells());
        for place in 0..self.places() {
            if (zeros[place] & ones[place]).is_zero() {
                for &(index, field) in changing {
                    operands[index] = self.string(place).field(field);
                }
                visit(place, operands);
            }
        }
    }

    /// The best results, with none for the cases that break `precondition`.
    pub(super) fn best_where(&self, precondition: &dyn Precondition) -> Planes<T> {
        let is_taken = |place| {
            precondition.holds(&PerInput::from_iter(self.operands(place).into_iter().map(|it| it.convert().pack())))
        };
        // The first place has zeros in all the bits that change, so no constant along the row is smaller.
        let is_small = |operand: Known, greatest| operand.is_constant() && operand.ones().unsigned() <= greatest;
        if precondition.constant().is_some_and(|(at, greatest)| !is_small(self.operands(0)[at], greatest)) {
            return [Column::filled(T::max_value()); 2];
        }
        let mut best = *self.best;
        for place in (0..self.places()).filter(|&place| !is_taken(place)) {
            best.iter_mut().for_each(|plane| plane.cells_mut()[place] = T::max_value());
        }
        best
    }

    #[inline]
    fn string(&self, place: usize) -> Masks {
        let low = self.layout.places[place];
        Masks { zeros: self.prefix.zeros | low.zeros, ones: self.prefix.ones | low.ones }
    }
}
