//! Counts a whole row of a sweep at once.

use itertools::izip;

use super::sweep::Planes;
use crate::measure::known_bits::lanes::{Column, Instructions, LANES, Lane};
use crate::measure::precision::Totals;

/// In place of the missed bits of a result that excludes a real value. No word has so many.
pub(super) const UNSOUND: u64 = u8::MAX as u64;

/// The totals of a row's first `places` cases, and the most bits that one misses. Each is marked with its missed bits.
pub(super) fn count<T: Lane>(
    places: usize,
    best: &Planes<T>,
    claimed: &Planes<T>,
    marks: &mut Column<T>,
) -> (Totals, u64) {
    Instructions::Best.run(
        #[inline(always)]
        || count_cells(best, claimed, &mut marks.cells_mut()[..places.next_multiple_of(LANES)]),
    )
}

/// It has no branch, and sums in 16 bits, which hold a row's, so that the compiler makes it a vector loop.
#[inline(always)]
fn count_cells<T: Lane>(best: &Planes<T>, claimed: &Planes<T>, marks: &mut [T]) -> (Totals, u64) {
    let ([mut cases, mut exact, mut unsound, mut best_bits, mut missed_bits], mut most) = ([0u16; 5], T::zero());
    let cells = izip!(marks, best[0].cells(), best[1].cells(), claimed[0].cells(), claimed[1].cells());
    for (mark, &zeros, &ones, &claimed_zeros, &claimed_ones) in cells {
        let is_case = (zeros & ones).is_zero();
        let known = (zeros | ones) & T::all_if(is_case);
        let missed = (known & !(claimed_zeros | claimed_ones)).count_ones();
        let is_unsound = is_case & !(claimed_zeros & !zeros | claimed_ones & !ones).is_zero();
        cases += u16::from(is_case);
        exact += u16::from(is_case & !is_unsound & (missed == 0));
        unsound += u16::from(is_unsound);
        best_bits += known.count_ones() as u16;
        missed_bits += missed as u16;
        most = most.max(T::wrap(missed.into()));
        *mark = T::wrap(missed.into()) | T::all_if(is_unsound) & T::wrap(UNSOUND);
    }
    let [cases, exact_cases, unsound_cases, best_bits, missed_bits] =
        [cases, exact, unsound, best_bits, missed_bits].map(u64::from);
    (Totals { cases, exact_cases, unsound_cases, best_bits, missed_bits, ..Totals::default() }, most.into())
}
