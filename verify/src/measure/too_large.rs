//! Sweeps that are refused.

use std::fmt;

use soundbits_transfer::Shape;

use super::engine::{Engine, Scale};
use crate::Rule;

/// A sweep that could never finish.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TooLarge {
    /// The operation's name.
    pub operation: &'static str,
    /// The widths that were asked for.
    pub shape: Shape,
    /// The widest width that could be swept, if any could.
    pub limit: Option<u32>,
}

impl TooLarge {
    /// Fails unless the rule's `engine` can sweep it at `shape`.
    pub(super) fn check(engine: &dyn Engine, rule: &Rule, shape: Shape) -> Result<(), Self> {
        let can_sweep = |shape| engine.can_sweep(rule, shape, Scale::Feasible);
        if can_sweep(shape) {
            return Ok(());
        }
        let shapes = |widest| rule.shapes(widest);
        let fitting = (1..shape.widest()).take_while(|&widest| shapes(widest).all(can_sweep));
        let limit = fitting.filter(|&widest| shapes(widest).next().is_some()).last();
        Err(Self { operation: rule.operation.name, shape, limit })
    }
}

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "an exhaustive run of {} at width {} could never finish", self.operation, self.shape.widest())?;
        self.limit.map_or(Ok(()), |limit| write!(f, ": the limit is width {limit}"))
    }
}

impl std::error::Error for TooLarge {}
