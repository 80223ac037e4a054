//! What is guessed of a loop.

use rustc_hash::FxHashMap;
use soundbits_kernel::Fact;
use soundbits_kernel::term::{Id, Op, Prop, Term};

use super::cuts::Words;
use crate::prove::goal::Stuck;
use crate::prove::prover::Prover;

/// What seems to hold of some of a rule's words.
pub struct Invariant {
    pub words: Vec<Id>,
    pub holds: Prop,
    /// The other terms that it is about, which are hidden with the words.
    pub ghosts: Vec<Id>,
    /// How far the loop has come.
    pub stage: u32,
    /// Whether that is its end.
    pub is_final: bool,
    /// How much the words know.
    pub precision: u32,
}

/// One kind of loop, with the invariants that were guessed.
pub trait Loop {
    fn invariants(&self) -> &[Invariant];

    /// The positions of the invariants to prove the `result` by, each under its newest word.
    fn cuts(&self, words: &Words, result: &[Id]) -> FxHashMap<Id, usize> {
        words.cuts(self.invariants(), result)
    }

    /// Facts that tie the ghosts of the `premises` to those of the `target`, or with none, to the operation's result.
    fn links(&self, prover: &Prover, premises: &[usize], target: Option<usize>) -> Result<Vec<Fact>, Stuck>;
}

/// Those of `words` that can be hidden.
pub fn computed(words: impl IntoIterator<Item = Term>) -> Vec<Id> {
    words.into_iter().map(Id::from).filter(|word| !matches!(word.node().op, Op::Const | Op::Var)).collect()
}
