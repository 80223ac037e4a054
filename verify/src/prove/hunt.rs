//! Tests a rule that has no proof on many more cases.

use soundbits_transfer::Shape;

use super::{Counterexample, Verdict};
use crate::{Rule, Trial};

pub const NEVER_DEFINED: &str = "no operands with a defined result were found, so a pass would be vacuous";

const CASES: usize = 20_000;
/// A cast has thousands of shapes, and little to get wrong in each.
const CAST_CASES: usize = 1_000;

/// Either refuted, or tested on so many cases with a defined result.
pub fn test(rule: &Rule, shape: Shape, seed: u64) -> Verdict {
    let mut passed = 0;
    for case in Trial::all(rule, shape, seed).take(shape.from_width.map_or(CASES, |_| CAST_CASES)) {
        if let Some(found) = Counterexample::replay(rule, shape, &case) {
            return Verdict::Refuted(found);
        }
        passed += 1;
    }
    match passed {
        0 => Verdict::Undecided(NEVER_DEFINED.into()),
        _ => Verdict::Tested(passed),
    }
}
