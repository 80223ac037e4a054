//! How long a call of a rule takes.

use std::time::Instant;

use soundbits_transfer::Shape;

use crate::{Rule, Trial};

const PASSES: usize = 5;

/// Each rule's nanoseconds per call on `cases`, if there are any and the rules run natively. The rules are for one operation.
/// They take turns, and each keeps its quickest pass.
pub fn nanoseconds_per_call<const N: usize>(rules: [&Rule; N], shape: Shape, cases: &[Trial]) -> Option<[f64; N]> {
    let callers = rules.iter().map(|rule| rule.caller(shape, cases)).collect::<Option<Vec<_>>>()?;
    let pass = |rule: usize| {
        let started = Instant::now();
        callers[rule]();
        started.elapsed().as_nanos() as f64 / cases.len() as f64
    };
    let passes = (0..PASSES).filter(|_| !cases.is_empty()).map(|_| std::array::from_fn(pass));
    passes.reduce(|a: [f64; N], b| std::array::from_fn(|rule| a[rule].min(b[rule])))
}
