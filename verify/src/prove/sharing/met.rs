//! The queries that widths have shared so far.

use super::operator::Operator;
use rustc_hash::FxHashMap;
use soundbits_kernel::Theorem;
use std::sync::{Arc, Mutex, OnceLock};

/// The wide goals and the operators' lemmas that a run has met.
#[derive(Default)]
pub struct SharedQueries {
    pub(super) goals: Mutex<FxHashMap<blake3::Hash, Met>>,
    pub(super) lemmas: Mutex<FxHashMap<Operator, Option<Theorem>>>,
}

pub(super) struct Met {
    pub(super) first_widths: Vec<u32>,
    /// Whether no more threads should start on it.
    pub(super) is_taken: bool,
    pub(super) theorem: Arc<OnceLock<Option<Theorem>>>,
}
