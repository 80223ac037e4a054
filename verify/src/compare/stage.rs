//! What the solver sees as variables. Whatever holds for any value of those holds for their own.

use rustc_hash::FxHashSet;
use soundbits_domain::{Packed, Word};

use crate::prove::view::View;
use crate::term::{Id, Op, Prop, Term};

/// How much of two rules is hidden.
#[derive(Clone, Copy)]
pub enum Stage {
    /// Where one rule uses the other's result, all but what it does with that.
    Uses,
    /// Every call by contract, product and quotient.
    Calls,
    /// The calls that both rules make, and every product and quotient.
    SharedCalls,
    /// Nothing.
    Whole,
}

/// The smallest query comes first.
pub const STAGES: [Stage; 4] = [Stage::Uses, Stage::Calls, Stage::SharedCalls, Stage::Whole];

impl Stage {
    /// The terms to hide, in a `goal` that is about these `results`.
    pub fn opaque(self, goal: Prop, results: &[Packed<Term>; 2]) -> Vec<Id> {
        let terms = |result: &Packed<Term>| {
            let view = View::new(result.words.iter().map(|word| word.is_zero()), &[]);
            FxHashSet::from_iter(view.terms().to_vec())
        };
        let [first, second] = results.each_ref().map(terms);
        let is_shared = |term: &Id| first.contains(term) && second.contains(term);
        let view = View::new([goal], &[]);
        let calls = view.with_ops(&[Op::Result]);
        match self {
            Self::Uses => {
                let words = results.iter().flat_map(|result| &result.words).map(|word| word.0);
                all_but_uses(&view, &words.filter(is_shared).collect())
            }
            Self::Calls => calls.chain(view.nonlinear()).collect(),
            Self::SharedCalls => calls.filter(is_shared).chain(view.nonlinear()).collect(),
            Self::Whole => Vec::new(),
        }
    }
}

/// Every term but the constant ones and those that are built on one of `used`.
fn all_but_uses(view: &View, used: &FxHashSet<Id>) -> Vec<Id> {
    let (mut uses, mut hidden) = (FxHashSet::default(), FxHashSet::default());
    for &term in view.terms() {
        if term.arguments().any(|argument| used.contains(&argument) || uses.contains(&argument)) {
            uses.insert(term);
        } else if term.node().op == Op::Var || term.arguments().any(|argument| hidden.contains(&argument)) {
            hidden.insert(term);
        }
    }
    hidden.into_iter().collect()
}
