//! The best result of every case at a small width, beside some rules' results.

mod layout;
mod results;
mod row;
mod table;

pub(crate) use results::{Visitor, sweep_rules};
pub(crate) use row::{Planes, Row};
use soundbits_transfer::Shape;

use self::layout::Layout;
use super::TooLarge;
use crate::{Known, Operation};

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
    let share = |share: table::Share| {
        let mut state = start();
        share.rows::<u64>(&mut |row| {
            row.each_case(|place, operands| visit(&mut state, operands, row.read(row.best, place)));
        });
        state
    };
    Ok(table::shares(&Layout::new(operation, shape), &share, &merge))
}
