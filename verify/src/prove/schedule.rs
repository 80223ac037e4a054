//! Shares checks among threads so that they seldom wait for the same lemma.
//!
//! The widths of one rule share its wide goals, and neighbouring rules share helpers. So each
//! thread starts at a rule of its own, and they only take turns at one rule's widths where they meet.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;
use soundbits_transfer::Shape;

/// The results of `run` for all `checks`, in any order, unless one is an error.
pub fn run_all<T: Send, E: Send>(
    checks: &[(usize, Shape)],
    run: impl Fn((usize, Shape)) -> Result<T, E> + Sync,
) -> Result<Vec<T>, E> {
    let rules: Vec<_> = checks.chunk_by(|a, b| a.0 == b.0).map(|checks| (checks, AtomicUsize::new(0))).collect();
    let (count, threads) = (rules.len(), rayon::current_num_threads());
    let work = |thread: usize| {
        // Threads go in pairs, away from each other, round the circle of rules.
        let start = (thread & !1) * count / threads;
        let order = (0..count).map(move |step| start + if thread.is_multiple_of(2) { step } else { count - 1 - step });
        order
            .map(|at| &rules[at % count])
            .flat_map(|(checks, next)| std::iter::from_fn(|| checks.get(next.fetch_add(1, Relaxed)).copied()))
    };
    (0..threads).into_par_iter().with_max_len(1).flat_map_iter(work).map(&run).collect()
}
