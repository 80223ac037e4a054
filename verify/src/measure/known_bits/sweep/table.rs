//! The table of best results.
//!
//! The best result for an operand with an unknown bit is the join of those for its two halves. So
//! a table holds the result of each concrete string of operand bits, and the top bit is decided: 0
//! keeps the table's lower half, 1 its upper half, and unknown their join. That costs about one AND
//! per case, and no more memory than two tables per thread.

use rayon::prelude::*;

use super::layout::{Layout, Masks};
use super::row::{Planes, Row};
use crate::measure::known_bits::lanes::{Column, Lane};

/// With this many bits left, the work is too little to share between threads.
const SERIAL_BITS: u32 = 10;

/// The cases that start with one prefix.
pub(super) struct Share<'a> {
    layout: &'a Layout<'a>,
    prefix: Masks,
    /// The result for each concrete value of the other bits.
    table: &'a [Masks],
}

/// Gives each share to `work`, in parallel. `merge` gets the earlier one first.
pub(super) fn shares<T: Send>(
    layout: &Layout,
    work: &(dyn Fn(Share) -> T + Sync),
    merge: &(dyn Fn(T, T) -> T + Sync),
) -> T {
    let strings = (0..1 << layout.bits).into_par_iter().with_min_len(1 << SERIAL_BITS);
    let table: Vec<_> = strings.map(|string| layout.run(string)).collect();
    Share { layout, prefix: Masks::default(), table: &table }.divide(work, merge)
}

impl Share<'_> {
    fn divide<T: Send>(self, work: &(dyn Fn(Share) -> T + Sync), merge: &(dyn Fn(T, T) -> T + Sync)) -> T {
        if self.table.len() <= 1 << SERIAL_BITS {
            return work(self);
        }
        let (lower, upper) = self.table.split_at(self.table.len() / 2);
        let [zero, one, unknown] = self.prefix.decide(lower.len().ilog2());
        let joined = || lower.iter().zip(upper).map(|(&a, &b)| a & b).collect::<Vec<_>>();
        let part = |prefix, table: &[Masks]| Share { layout: self.layout, prefix, table }.divide(work, merge);
        let ((zero, one), unknown) =
            rayon::join(|| rayon::join(|| part(zero, lower), || part(one, upper)), || part(unknown, &joined()));
        merge(merge(zero, one), unknown)
    }

    /// Visits its rows in order. The last bits are decided first, so that all later joins are of whole rows.
    pub fn rows<T: Lane>(self, visit: &mut dyn FnMut(&Row<T>)) {
        let tables = self.table.chunks(1 << self.layout.row_bits);
        let mut rows = vec![[Column::filled(T::max_value()); 2]; 2 * tables.len() - 1];
        let (rows, scratch) = rows.split_at_mut(tables.len());
        for ([zeros, ones], table) in rows.iter_mut().zip(tables) {
            expand(table, |masks| masks.zeros, &mut zeros.cells_mut()[..self.layout.places.len()]);
            expand(table, |masks| masks.ones, &mut ones.cells_mut()[..self.layout.places.len()]);
        }
        self.descend(rows, self.prefix, scratch, visit);
    }

    fn descend<T: Lane>(
        &self,
        rows: &[Planes<T>],
        prefix: Masks,
        scratch: &mut [Planes<T>],
        visit: &mut dyn FnMut(&Row<T>),
    ) {
        if let [best] = rows {
            return visit(&Row { layout: self.layout, prefix, best });
        }
        let (lower, upper) = rows.split_at(rows.len() / 2);
        let (joined, scratch) = scratch.split_at_mut(lower.len());
        for ((joined, a), b) in joined.as_flattened_mut().iter_mut().zip(lower.as_flattened()).zip(upper.as_flattened())
        {
            join(a.cells(), b.cells(), joined.cells_mut());
        }
        let prefixes = prefix.decide(self.layout.row_bits + lower.len().ilog2());
        for (half, prefix) in [lower, upper, joined].into_iter().zip(prefixes) {
            self.descend(half, prefix, scratch, visit);
        }
    }
}

/// From one `plane` of 2^n concrete results to that of the 3^n best ones.
fn expand<T: Lane>(table: &[Masks], plane: impl Fn(Masks) -> u64 + Copy, row: &mut [T]) {
    if let [a, b, c, d] = *table {
        let [a, b, c, d] = [a, b, c, d].map(|masks| T::wrap(plane(masks)));
        return row.copy_from_slice(&[a, b, a & b, c, d, c & d, a & c, b & d, a & b & c & d]);
    } else if let [only] = *table {
        return row.fill(T::wrap(plane(only)));
    }
    let (lower, upper) = table.split_at(table.len() / 2);
    let (zero, rest) = row.split_at_mut(row.len() / 3);
    let (one, unknown) = rest.split_at_mut(zero.len());
    expand(lower, plane, zero);
    expand(upper, plane, one);
    join(zero, one, unknown);
}

#[inline]
fn join<T: Lane>(lower: &[T], upper: &[T], joined: &mut [T]) {
    for ((joined, &a), &b) in joined.iter_mut().zip(lower).zip(upper) {
        *joined = a & b;
    }
}
