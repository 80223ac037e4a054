//! The best result of every case at a small width.
//!
//! The best result for an operand with an unknown bit is the join of those for its two halves. So
//! the operands are read as one string of bits, a table holds the result of each concrete string,
//! and the top bit is decided: 0 keeps the table's lower half, 1 its upper half, and unknown their
//! join. That costs about one AND per case, and no more memory than two tables per thread.

use std::ops::BitAnd;

use rayon::prelude::*;
use soundbits_corpus::Few;
use soundbits_domain::{Bits, Word};
use soundbits_transfer::Shape;

use super::TooLarge;
use crate::{Known, Operation};

/// The last bits are decided all at once, into a row that fits the processor's first cache.
const ROW_BITS: u32 = 6;
/// With this many bits left, the work is too little to share between threads.
const SERIAL_BITS: u32 = 10;

/// Calls `visit(state, operands, best)` for all operands that have a defined result, on the current
/// rayon pool. Each share of the work has a state from `start`. The shares are the same for any
/// number of threads, and `merge` always gets the earlier one first.
///
/// # Errors
/// Before any work, if it could never finish.
pub fn sweep<T: Send>(
    operation: &Operation,
    shape: Shape,
    start: impl Fn() -> T + Sync,
    visit: impl Fn(&mut T, &[Known], Known) + Sync,
    merge: impl Fn(T, T) -> T + Sync,
) -> Result<T, TooLarge> {
    TooLarge::check(operation, shape)?;
    let layout = Layout::new(operation, shape);
    let table: Vec<_> = (0..1 << layout.bits).into_par_iter().map(|at| layout.run(operation, shape, at)).collect();
    let share = |table: &[Masks], prefix| {
        let (mut state, mut row) = (start(), vec![Masks::EMPTY; layout.row.len()]);
        descend(table, prefix, layout.row_bits, &mut table.to_vec(), &mut |table, prefix| {
            expand(table, &mut row);
            layout.visit_row(prefix, &row, |operands, best| visit(&mut state, operands, best));
        });
        state
    };
    Ok(divide(&table, Masks::default(), &share, &merge))
}

/// Known bits without their width. The join is AND, since an empty value has every bit set.
#[derive(Clone, Copy, Default)]
struct Masks {
    zeros: u64,
    ones: u64,
}

impl Masks {
    const EMPTY: Self = Self { zeros: u64::MAX, ones: u64::MAX };

    fn constant(value: u64) -> Self {
        Self { zeros: !value, ones: value }
    }

    /// With bit `index` decided as 0, as 1, and as unknown.
    fn decide(self, index: u32) -> [Self; 3] {
        [Self { zeros: self.zeros | 1 << index, ..self }, Self { ones: self.ones | 1 << index, ..self }, self]
    }

    #[inline]
    fn field(self, offset: u32, width: u32) -> Known {
        Known::from_masks(Bits::new(width, self.zeros >> offset), Bits::new(width, self.ones >> offset))
    }
}

impl BitAnd for Masks {
    type Output = Self;
    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self { zeros: self.zeros & other.zeros, ones: self.ones & other.ones }
    }
}

/// Where the operands are in the string of bits.
struct Layout {
    bits: u32,
    /// Each operand's offset and width.
    fields: Few<(u32, u32)>,
    /// The operand at offset 0, and the only one that changes along a row: a widest one.
    inner: usize,
    row_bits: u32,
    /// What each place in a row says of that operand's low bits.
    row: Vec<Masks>,
    result_width: u32,
}

impl Layout {
    fn new(operation: &Operation, shape: Shape) -> Self {
        let mut fields: Few<_> = operation.signature.operands.iter().map(|size| (0, size.at(shape))).collect();
        let inner = (0..fields.len()).max_by_key(|&index| fields[index].1).expect("an operation has an operand");
        let mut bits = fields[inner].1;
        let row_bits = bits.min(ROW_BITS);
        for index in (0..fields.len()).rev().filter(|&index| index != inner) {
            fields[index].0 = bits;
            bits += fields[index].1;
        }
        let refine = |row: Vec<Masks>, index| row.into_iter().flat_map(|masks| masks.decide(index)).collect();
        let row = (0..row_bits).rev().fold(vec![Masks::default()], refine);
        Self { bits, fields, inner, row_bits, row, result_width: operation.signature.result.at(shape) }
    }

    /// The result for one concrete string, joined over every choice.
    fn run(&self, operation: &Operation, shape: Shape, string: u32) -> Masks {
        let field = |&(offset, width): &(u32, u32)| Bits::new(width, (string >> offset).into());
        let operands: Few<_> = self.fields.iter().map(field).collect();
        let result = |choice: Option<Bits>| {
            let outcome = operation.apply(&operands.iter().copied().chain(choice).collect::<Few<_>>(), shape);
            if outcome.defined { Masks::constant(outcome.value.unsigned()) } else { Masks::EMPTY }
        };
        match operation.signature.choices.first() {
            Some(size) => Known::any(size.at(shape)).members().map(Some).map(result).fold(Masks::EMPTY, Masks::bitand),
            None => result(None),
        }
    }

    #[inline]
    fn visit_row(&self, prefix: Masks, results: &[Masks], mut visit: impl FnMut(&[Known], Known)) {
        let mut operands: Few<_> = self.fields.iter().map(|&(offset, width)| prefix.field(offset, width)).collect();
        let (operands, (_, width)) = (operands.as_mut_slice(), self.fields[self.inner]);
        for (low, best) in self.row.iter().zip(results).filter(|(_, best)| best.zeros & best.ones == 0) {
            operands[self.inner] =
                Masks { zeros: prefix.zeros | low.zeros, ones: prefix.ones | low.ones }.field(0, width);
            visit(operands, best.field(0, self.result_width));
        }
    }
}

/// Decides the top bits in parallel, and gives each small table to `share`.
fn divide<T: Send>(
    table: &[Masks],
    prefix: Masks,
    share: &(impl Fn(&[Masks], Masks) -> T + Sync),
    merge: &(impl Fn(T, T) -> T + Sync),
) -> T {
    if table.len() <= 1 << SERIAL_BITS {
        return share(table, prefix);
    }
    let (lower, upper) = table.split_at(table.len() / 2);
    let [zero, one, unknown] = prefix.decide(lower.len().ilog2());
    let joined = || lower.iter().zip(upper).map(|(&a, &b)| a & b).collect::<Vec<_>>();
    let ((zero, one), unknown) = rayon::join(
        || rayon::join(|| divide(lower, zero, share, merge), || divide(upper, one, share, merge)),
        || divide(&joined(), unknown, share, merge),
    );
    merge(merge(zero, one), unknown)
}

/// Decides all but the last `row_bits` bits. `scratch` is as long as `table`.
fn descend(
    table: &[Masks],
    prefix: Masks,
    row_bits: u32,
    scratch: &mut [Masks],
    row: &mut impl FnMut(&[Masks], Masks),
) {
    if table.len() == 1 << row_bits {
        return row(table, prefix);
    }
    let (lower, upper) = table.split_at(table.len() / 2);
    let (joined, scratch) = scratch.split_at_mut(lower.len());
    join(lower, upper, joined);
    for (half, prefix) in [lower, upper, joined].into_iter().zip(prefix.decide(lower.len().ilog2())) {
        descend(half, prefix, row_bits, scratch, row);
    }
}

/// From 2^n concrete results to the 3^n best ones.
fn expand(table: &[Masks], row: &mut [Masks]) {
    if let [a, b, c, d] = *table {
        return row.copy_from_slice(&[a, b, a & b, c, d, c & d, a & c, b & d, a & b & c & d]);
    } else if let [a, b] = *table {
        return row.copy_from_slice(&[a, b, a & b]);
    }
    let (lower, upper) = table.split_at(table.len() / 2);
    let (zero, rest) = row.split_at_mut(row.len() / 3);
    let (one, unknown) = rest.split_at_mut(zero.len());
    expand(lower, zero);
    expand(upper, one);
    join(zero, one, unknown);
}

fn join(lower: &[Masks], upper: &[Masks], joined: &mut [Masks]) {
    for ((joined, &a), &b) in joined.iter_mut().zip(lower).zip(upper) {
        *joined = a & b;
    }
}
