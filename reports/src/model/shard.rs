//! One part of a run that was spread over several machines.

use anyhow::{Result, ensure};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// The most parts that a run can have.
pub const MOST_SHARDS: u32 = 1024;

/// Says that a report is one part of a run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Shard {
    /// Which part it is, counted from 1.
    pub index: u32,
    /// The number of parts.
    pub count: u32,
    /// The number of results in all the parts together.
    pub results: usize,
    /// A hash of every rule in the run: its name, its source line, and its terms or its library.
    pub rules: String,
    /// What `--run-id` named the run.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run_id: Option<String>,
}

impl Shard {
    /// `rules` describe the rules of the whole run, in any order.
    pub fn new(
        index: u32,
        count: u32,
        results: usize,
        rules: impl IntoIterator<Item = String>,
        run_id: Option<String>,
    ) -> Self {
        let mut rules = Vec::from_iter(rules);
        rules.sort_unstable();
        Self { index, count, results, rules: digest(&rules), run_id }
    }

    pub(crate) fn check(&self) -> Result<()> {
        let Self { index, count, .. } = *self;
        ensure!((1..=count).contains(&index) && count <= MOST_SHARDS, "there is no shard {index}/{count}");
        Ok(())
    }
}

/// Long enough to tell apart what differs by accident.
pub(crate) fn digest(content: &impl Serialize) -> String {
    let json = serde_json::to_vec(content).expect("a report's keys are strings");
    blake3::hash(&json).to_hex()[..16].into()
}
