//! The best result of every case at a small width in any domain, from a run of every member.

use rayon::prelude::*;
use soundbits_transfer::Shape;

use super::Bracket;
use super::members::{combination, combinations};
use super::survey::{Extent, Survey};
use crate::{Rule, Value};

/// Calls `visit(state, operands, best)` for all operands that have a defined result, on the current
/// rayon pool. `merge` gets the earlier state first. The shape must be one that can be swept.
pub(crate) fn enumerate<T: Default + Send>(
    rule: &Rule,
    shape: Shape,
    visit: impl Fn(&mut T, &[Value], Bracket) + Sync,
    merge: impl Fn(T, T) -> T + Sync,
) -> T {
    let sorts = rule.operands.iter().zip(rule.operation.signature.operands);
    let elements: Vec<Vec<Value>> = sorts.map(|(domain, size)| domain.all(size.at(shape)).collect()).collect();
    let add = |mut state, number| {
        let operands = combination(&elements, number);
        let mut survey = Survey::new(rule, shape, &[], &operands);
        survey.try_every_member(Extent::EVERY_MEMBER);
        if survey.found.seen.is_some() {
            visit(&mut state, &operands, survey.found);
        }
        state
    };
    (0..combinations(&elements)).into_par_iter().fold(T::default, add).reduce(T::default, &merge)
}
