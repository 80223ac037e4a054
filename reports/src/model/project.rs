//! What the verdicts on a project's own code rest on.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How a project's code was built, and what its manifest says that it means.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Project {
    /// What its compiler says that it is.
    pub compiler: String,
    /// Each function that was not run, with what was run in its place, or null if a call of it does nothing and gives zero.
    pub stubs: BTreeMap<String, Option<String>>,
    /// The meaning of each state and of each operation of its own, and what any rule demands of its operands.
    pub assumptions: Vec<String>,
}
