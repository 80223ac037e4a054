//! Learns which attempts at a claim are no longer worth making. Wider queries are harder, so narrow ones come first.

use std::sync::Mutex;

use rustc_hash::FxHashMap;

/// An attempt that has run out of budget this often is not made again.
const PATIENCE: u32 = 3;

/// By a claim's name and an attempt's number.
type Failures = FxHashMap<(String, usize), u32>;

#[derive(Default)]
pub struct Patience {
    failures: Mutex<Failures>,
    /// As of the last review. Threads go by this, so their order is immaterial.
    reviewed: Failures,
}

impl Patience {
    /// Lets later attempts learn from those so far.
    pub fn review(&mut self) {
        self.reviewed = self.failures.lock().unwrap().clone();
    }

    pub fn is_left(&self, claim: &str, attempt: usize) -> bool {
        self.reviewed.get(&(claim.into(), attempt)).is_none_or(|&failures| failures < PATIENCE)
    }

    pub fn lose(&self, claim: &str, attempt: usize) {
        *self.failures.lock().unwrap().entry((claim.into(), attempt)).or_default() += 1;
    }
}
