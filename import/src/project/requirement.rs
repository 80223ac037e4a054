//! What a project's rule demands of its operands.

use std::fmt;

use itertools::Itertools;
use soundbits_domain::{Bits128, Packed};
use soundbits_kernel::term::{Formula, Prop, Term};
use soundbits_verify::rule::Precondition;

use super::state::{Evaluate, all};
use crate::amount::PlainAmount;

pub struct Requirement {
    /// A shift's amount, if it is a plain integer.
    pub amount: Option<PlainAmount>,
    /// The rule's `requires`, on all the operands' words, and its text.
    pub own: Option<(Formula, String)>,
}

impl Requirement {
    fn is_met<W: Evaluate>(&self, operands: &[Packed<W>]) -> W::Bool {
        let words = operands.iter().flat_map(|operand| operand.words.iter().copied()).collect_vec();
        let is_small =
            |it: &PlainAmount| operands[it.place].words[0].ule(operands[it.place].words[0].constant(it.greatest));
        all(self.amount.iter().map(is_small).chain(self.own.iter().map(|(formula, _)| W::satisfy(&words, formula))))
    }
}

impl Precondition for Requirement {
    fn holds(&self, operands: &[Packed<Bits128>]) -> bool {
        self.is_met(operands)
    }

    fn as_term(&self, operands: &[Packed<Term>]) -> Prop {
        self.is_met(operands)
    }

    fn constant(&self) -> Option<(usize, u64)> {
        self.amount?.constant()
    }
}

impl fmt::Display for Requirement {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let own = self.own.iter().map(|(_, text)| format!("`{text}`"));
        write!(out, "{}", self.amount.iter().map(ToString::to_string).chain(own).format(", and "))
    }
}
