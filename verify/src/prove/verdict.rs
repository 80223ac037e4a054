//! Decides one rule at one shape.

use soundbits_domain::Bits;
use soundbits_transfer::Shape;

use crate::Known;

/// The answer for one rule at one shape.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Z3 showed it sound for all operands.
    Proved,
    /// It is unsound.
    Refuted(Counterexample),
    /// Neither could be shown, for this reason.
    Undecided(String),
    /// A black box that passed this many cases. It is not proved.
    Tested(u64),
}

/// Operands on which a rule was run natively and was wrong. They are shrunk.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counterexample {
    /// The widths.
    pub shape: Shape,
    /// The abstract operands.
    pub operands: Vec<Known>,
    /// A member of each operand, and then the signature's choice if it has one.
    pub inputs: Vec<Bits>,
    /// The rule's result.
    pub claimed: Known,
    /// The operation's result for `inputs`, which `claimed` does not contain.
    pub actual: Bits,
    /// The lowest bit in which the two disagree.
    pub wrong_bit: u32,
}
