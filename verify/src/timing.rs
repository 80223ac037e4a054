//! How long a call of a rule takes.

use std::hint::black_box;
use std::time::Instant;

use soundbits_transfer::Shape;

use crate::{Rule, Trial};

const PASSES: usize = 5;

/// Each rule's nanoseconds per call on `cases`, if there are any. The rules are for one operation.
/// They take turns, and each keeps its quickest pass.
pub fn nanoseconds_per_call<const N: usize>(rules: [&Rule; N], shape: Shape, cases: &[Trial]) -> Option<[f64; N]> {
    match cases.iter().map(|case| rules[0].known_operands(&case.operands)).collect::<Option<Vec<_>>>() {
        Some(cases) => time_calls(rules, &cases, |rule, operands| rule.apply(operands, shape)),
        None => time_calls(rules, cases, |rule, case| rule.apply_values(&case.operands, shape)),
    }
}

fn time_calls<const N: usize, T, R>(rules: [&Rule; N], cases: &[T], call: impl Fn(&Rule, &T) -> R) -> Option<[f64; N]> {
    let pass = |rule: &Rule| {
        let started = Instant::now();
        for case in cases {
            black_box(call(rule, case));
        }
        started.elapsed().as_nanos() as f64 / cases.len() as f64
    };
    let passes = (0..PASSES).filter(|_| !cases.is_empty()).map(|_| rules.map(pass));
    passes.reduce(|a, b| std::array::from_fn(|rule| a[rule].min(b[rule])))
}
