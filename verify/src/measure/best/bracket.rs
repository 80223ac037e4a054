//! What is known of the best result of one case, in any domain.

use std::fmt;

use soundbits_corpus::PerInput;
use soundbits_domain::{Bits128, Run};

use crate::Value;

/// The most witnesses that are kept to be shown.
const WITNESSES_KEPT: usize = 16;

/// The best result, or two results that it lies between.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bracket {
    /// The cover of the runs that were found, if any were. It is at least as precise as the best result.
    pub seen: Option<Value>,
    /// A sound result, if one is known. The best result is at least as precise.
    pub bound: Option<Value>,
    /// Concrete runs.
    pub witnesses: Vec<Witness>,
    /// Whether it was shown that no result is defined.
    pub is_vacuous: bool,
}

/// A concrete run with a defined result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Witness {
    /// A member of each operand that is read, and then the signature's choices.
    pub inputs: PerInput<Bits128>,
    /// The operation's result.
    pub value: Bits128,
}

impl Witness {
    /// The same run.
    pub fn run(&self) -> Run<'_> {
        Run { inputs: &self.inputs, value: self.value }
    }
}

impl Bracket {
    /// Whether the best result is known, or it is known that there is none.
    pub fn is_settled(&self) -> bool {
        self.seen.as_ref().map_or(self.is_vacuous, |seen| self.bears_out(seen))
    }

    /// Whether a sound result is known that is as precise as `result`.
    pub fn bears_out(&self, result: &Value) -> bool {
        self.bound.as_ref().is_some_and(|bound| bound.is_as_precise(result))
    }

    /// A run that shows `result` to be unsound.
    pub fn excluded_by(&self, result: &Value) -> Option<&Witness> {
        self.witnesses.iter().find(|witness| !result.admits(witness.run()))
    }

    /// The inputs of such a run, or else of any. There must be one.
    pub(crate) fn inputs_against(&self, result: &Value) -> PerInput<Bits128> {
        self.excluded_by(result).unwrap_or(&self.witnesses[0]).inputs.clone()
    }

    /// Leaves a few witnesses: enough to show that nothing beats `seen`, unless that takes many.
    pub(crate) fn thin_out(&mut self) {
        let Some(seen) = &self.seen else { return };
        let mut runs: Vec<Run> = self.witnesses.iter().map(Witness::run).collect();
        let mut chunk = runs.len();
        while chunk > 1 && runs.len() / chunk <= WITNESSES_KEPT {
            chunk = chunk.div_ceil(2);
            for start in (0..runs.len()).step_by(chunk).rev() {
                let rest = [&runs[..start], &runs[runs.len().min(start + chunk)..]].concat();
                if !rest.is_empty() && seen.is_as_precise(&seen.domain.cover(&rest)) {
                    runs = rest;
                }
            }
        }
        let witness = |run: &Run| Witness { inputs: run.inputs.iter().copied().collect(), value: run.value };
        self.witnesses = runs.iter().take(WITNESSES_KEPT).map(witness).collect();
    }
}

/// The best result, or else `SEEN~BOUND`.
impl fmt::Display for Bracket {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let text = |value: &Option<Value>, absent: &str| value.as_ref().map_or(absent.into(), Value::to_string);
        match self.is_settled() {
            true if self.is_vacuous => out.write_str("empty"),
            true => out.write_str(&text(&self.bound, "any")),
            false => write!(out, "{}~{}", text(&self.seen, "empty"), text(&self.bound, "any")),
        }
    }
}
