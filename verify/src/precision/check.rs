//! Checks a claimed result, which often takes less than finding the best one.

use soundbits_corpus::Case;
use soundbits_transfer::Shape;

use super::Best;
use super::sample::QUICK;
use super::search::{Search, with_choice};
use crate::{Known, Operation, Rule};

/// Bounds on the best result. They are narrowed only if the `proved` rules do not bear `claimed` out.
pub(crate) fn check(operation: &Operation, shape: Shape, proved: &[&Rule], case: &Case, claimed: Known) -> Best {
    let mut search = Search::new(operation, shape, proved, with_choice(operation.signature, &case.operands, shape));
    search.try_member(&case.inputs);
    if !search.best.bound.is_within(claimed) {
        search.settle(QUICK);
    }
    search.finish()
}
