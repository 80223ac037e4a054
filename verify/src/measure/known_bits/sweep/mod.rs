//! The best result of every case at a small width, beside some rules' results.

mod layout;
mod results;
mod row;
mod table;

pub(crate) use results::{Visitor, sweep_rules};
pub(crate) use row::{Planes, Row};
use soundbits_transfer::Shape;

use self::layout::Layout;
use crate::{Known, Operation};

/// The work of [`sweep`](super::sweep()).
pub(super) fn each_case<T: Send>(
    operation: &Operation,
    shape: Shape,
    start: impl Fn() -> T + Sync,
    visit: impl Fn(&mut T, &[Known], Known) + Sync,
    merge: impl Fn(T, T) -> T + Sync,
) -> T {
    let share = |share: table::Share| {
        let mut state = start();
        share.rows::<u64>(&mut |row| {
            row.each_case(|place, operands| visit(&mut state, operands, row.read(row.best, place)));
        });
        state
    };
    table::shares(&Layout::new(operation, shape), &share, &merge)
}
