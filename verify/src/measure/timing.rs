//! How long a call of a rule takes.

use std::hint::black_box;
use std::time::Instant;

use soundbits_transfer::Shape;

use crate::{Rule, Trial};

const PASSES: usize = 5;

/// Each rule's nanoseconds per call on `cases`, if there are any and the rules run natively. The rules are for one operation.
/// They take turns, and each keeps its quickest pass.
pub fn nanoseconds_per_call<const N: usize>(rules: [&Rule; N], shape: Shape, cases: &[Trial]) -> Option<[f64; N]> {
    let words = |case: &Trial| Vec::from_iter(case.operands.iter().flat_map(|operand| operand.packed.words.clone()));
    let cases = Vec::from_iter(cases.iter().map(words));
    let pass = |rule: &Rule| {
        let started = Instant::now();
        for words in &cases {
            black_box(&rule.apply_to_words(words, shape));
        }
        started.elapsed().as_nanos() as f64 / cases.len() as f64
    };
    // The time of an interpreter says nothing of the code that it runs.
    let can_be_timed = !cases.is_empty() && !rules.iter().any(|rule| rule.is_interpreted());
    let passes = (0..PASSES).filter(|_| can_be_timed).map(|_| rules.map(pass));
    passes.reduce(|a, b| std::array::from_fn(|rule| a[rule].min(b[rule])))
}
