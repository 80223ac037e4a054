//! Limits Z3's memory. Z3 counts it for the whole process, so a query is only blamed once it has
//! passed the limit with no other query running.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{PoisonError, RwLock};

use super::Answer;

/// The memory that Z3 may use, in megabytes, unless [`set_memory_limit`] says otherwise.
pub const DEFAULT_MEMORY_LIMIT: u32 = 4096;

static LIMIT: AtomicU32 = AtomicU32::new(DEFAULT_MEMORY_LIMIT);

/// The megabytes that Z3 held when no query was running. A query that writes runs alone.
static IDLE: RwLock<u32> = RwLock::new(0);

/// Sets the megabytes that Z3 may use for its queries, for the whole process.
pub fn set_memory_limit(megabytes: u32) {
    LIMIT.store(megabytes, Relaxed);
}

/// Calls `solve` with the most that Z3 may hold in all. A query that needs more passes a [limit](crate::limit).
pub(super) fn within_limit(solve: impl Fn(u32) -> Answer) -> Answer {
    let limit = LIMIT.load(Relaxed);
    let attempt = |idle: &u32| match solve(idle.saturating_add(limit)) {
        Answer::Unknown(reason) if reason.contains("memory") || reason.contains("memout") => None,
        answer => Some(answer),
    };
    let among_others = attempt(&IDLE.read().unwrap_or_else(PoisonError::into_inner));
    let answer = among_others.or_else(|| {
        let mut idle = IDLE.write().unwrap_or_else(PoisonError::into_inner);
        *idle = held_megabytes();
        attempt(&idle)
    });
    answer.unwrap_or_else(|| crate::limit::raise(format!("Z3 needs more than the memory limit of {limit} MB")))
}

#[expect(unsafe_code, reason = "the z3 crate does not expose the count")]
fn held_megabytes() -> u32 {
    // SAFETY: it only reads a counter.
    (unsafe { z3_sys::Z3_get_estimated_alloc_size() } >> 20) as u32
}
