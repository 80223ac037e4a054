//! Proves one rule as precise as another, in stages that hide less and less of the two. Whatever holds for any value
//! of a hidden term holds for its own.

use rustc_hash::FxHashSet;
use soundbits_domain::{Packed, Word};

use super::claim::Claim;
use super::goal::{Goal, Proof, Stuck};
use super::prover::Prover;
use super::refine;
use super::view::View;
use soundbits_kernel::term::{Id, Op, Prop, Term};
use soundbits_kernel::{Failure, Method};

/// How much of two rules is hidden.
#[derive(Clone, Copy)]
enum Stage {
    /// Where one rule uses the other's result, all but what it does with that.
    Uses,
    /// Every call by contract, product and quotient.
    Calls,
    /// The calls that both rules make, and every product and quotient.
    SharedCalls,
    /// Nothing.
    Whole,
    /// Products and quotients, of which the lemmas speak.
    Lemmas,
}

/// With more products and quotients than this, lemmas take many rounds and seldom suffice.
const FEW_PRODUCTS: usize = 8;

/// The smallest query comes first.
const STAGES: [Stage; 5] = [Stage::Uses, Stage::Calls, Stage::SharedCalls, Stage::Whole, Stage::Lemmas];

impl Prover {
    pub(super) fn by_stages(&self, claim: &Claim, results: &[Packed<Term>; 2]) -> Proof {
        let whole = Goal::new(&claim.name, claim.obligation.statement());
        let mut reason = "what was left to try had run out of budget at narrower widths".to_string();
        for stage in STAGES.into_iter().filter(|&stage| self.patience.is_left(&claim.name, stage as usize)) {
            let goal = whole.clone().hiding(stage.opaque(whole.statement, results));
            let proof = match stage {
                Stage::Lemmas if !(1..=FEW_PRODUCTS).contains(&whole.view().nonlinear().count()) => continue,
                Stage::Lemmas => refine::with_lemmas(self, goal),
                _ => match self.step(&goal, Method::BitBlast) {
                    Err(Failure::Unknown(why)) => {
                        reason = format!("the solver gave up: {why}");
                        Err(Stuck::Open(why))
                    }
                    Err(model) => match goal.judge(model) {
                        Stuck::Open(_) => continue,
                        counterexample => Err(counterexample),
                    },
                    Ok(theorem) => Ok(theorem),
                },
            };
            match proof {
                Err(Stuck::Open(_)) => self.patience.lose(&claim.name, stage as usize),
                settled => return settled,
            }
        }
        Err(Stuck::Open(reason))
    }
}

impl Stage {
    /// The terms to hide, in a `goal` that is about these `results`.
    fn opaque(self, goal: Prop, results: &[Packed<Term>; 2]) -> Vec<Id> {
        let terms = |result: &Packed<Term>| {
            let view = View::new(result.words.iter().map(|word| word.is_zero()), &[]);
            FxHashSet::from_iter(view.terms().to_vec())
        };
        let [first, second] = results.each_ref().map(terms);
        let is_shared = |term: &Id| first.contains(term) && second.contains(term);
        let view = View::new([goal], &[]);
        let words = Vec::from_iter(results.iter().flat_map(|result| &result.words).map(|word| word.0));
        // A rule that states its own contract is no helper here.
        let calls = view.with_ops(&[Op::Result]).filter(|call| is_shared(call) || !words.contains(call));
        match self {
            Self::Uses => all_but_uses(&view, &words.iter().copied().filter(is_shared).collect()),
            Self::Calls => calls.chain(view.nonlinear()).collect(),
            Self::SharedCalls => calls.filter(is_shared).chain(view.nonlinear()).collect(),
            Self::Whole | Self::Lemmas => Vec::new(),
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
