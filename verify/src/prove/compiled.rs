//! Proves a program sound: that its loops end, that it has no defect, and that its result is right. Nothing here is trusted.

use itertools::Itertools;
use rustc_hash::FxHashSet;
use soundbits_domain::Boolean;
use soundbits_kernel::term::{Id, Op, Prop};
use soundbits_kernel::{Method, Theorem};

use super::claim::{Claim, ProgramRun};
use super::goal::{Goal, Proof, Stuck, or_else};
use super::lemmas;
use super::obligation::Obligation;
use super::prover::Prover;
use crate::rule::program::Terms;

/// Up to this width, a whole query with a product in it is worth the full budget.
const NARROW: u32 = 10;

/// The parts of a proof that were found, and in words those that were and were not.
#[derive(Default)]
struct Evidence {
    theorems: Vec<Theorem>,
    proved: Vec<String>,
    open: Vec<String>,
}

impl Evidence {
    /// Passes on a counterexample.
    fn note(&mut self, proof: Proof, what: &str) -> Result<(), Stuck> {
        match proof {
            Ok(theorem) => {
                self.theorems.push(theorem);
                self.proved.push(format!("proved: {what}"));
            }
            Err(Stuck::Open(reason)) => self.open.push(format!("not proved: {what} ({reason})")),
            Err(counterexample) => return Err(counterexample),
        }
        Ok(())
    }
}

impl Prover {
    /// Proves the bounds, the absence of defects and the result apart. Each is tried, as any may be refuted.
    pub(super) fn part_by_part(&self, claim: &Claim, ProgramRun { terms, takes, is_refuted_by }: &ProgramRun) -> Proof {
        let (Obligation { hypothesis, conclusion, .. }, mut evidence) = (&claim.obligation, Evidence::default());
        for (holds, what) in &terms.bounds {
            let proof = match self.discharge(Goal::new("the loop's bound", takes.implies(*holds))) {
                Err(Stuck::False(model)) if !is_refuted_by(&model) => {
                    Err(Stuck::Open("it can go on for longer".into()))
                }
                proof => proof,
            };
            evidence.note(proof, what)?;
        }
        // Past its bound a term means nothing, so a counterexample there would be none.
        let ends = evidence.open.is_empty();
        let goal = |name, statement| Goal::new(name, if ends { statement } else { terms.ends().implies(statement) });
        let is_safe = |conditions: &[Prop]| goal("its safety", takes.implies(Prop::all(conditions.iter().copied())));
        let [safe, right] = match ends {
            true => ["it ends, with no undefined behaviour or poison", "its result is right"],
            false => ["it has no defect within the bounds", "its result is right within the bounds"],
        };
        evidence.note(self.in_parts(&terms.conditions, &is_safe), safe)?;
        evidence.note(self.result(claim, terms, goal("the result", hypothesis.implies(*conclusion))), right)?;
        if !evidence.open.is_empty() {
            return Err(Stuck::Open([evidence.open, evidence.proved].concat().join("; ")));
        }
        self.combine(Goal::new(&claim.name, claim.obligation.statement()), &evidence.theorems)
    }

    /// Proves `goal` from theorems about its own variables, by its connectives alone.
    fn combine(&self, goal: Goal, parts: &[Theorem]) -> Proof {
        let is_connective = |term: &Id| matches!(term.node().op, Op::And | Op::Or | Op::Not | Op::Const);
        let atoms = goal.view().terms().iter().copied().filter(|term| !is_connective(term)).collect_vec();
        self.by(Method::BitBlast, &goal.given(parts.iter().map(lemmas::as_it_stands)).hiding(atoms))
    }

    /// Proves the goal for all the `conditions` at once, or else for one at a time.
    fn in_parts(&self, conditions: &[Prop], goal: &dyn Fn(&[Prop]) -> Goal) -> Proof {
        let whole = goal(conditions);
        or_else(self.by_long_shot(Method::BitBlast, &whole.clone().hiding_products()), || {
            let parts = conditions.chunks(1).map(|condition| self.locally(goal(condition)));
            self.combine(whole, &parts.collect::<Result<Vec<_>, _>>()?)
        })
    }

    /// An optimiser justifies a flag by the few instructions before it, so all that is further off is first hidden.
    fn locally(&self, goal: Goal) -> Proof {
        let mut frontier = vec![goal.statement.0];
        let mut near = FxHashSet::default();
        for depth in 1..=32 {
            near.extend(frontier.iter().copied());
            frontier = frontier.iter().flat_map(|term| term.arguments()).filter(|term| !near.contains(term)).collect();
            frontier.retain(|term| term.node().op != Op::Const);
            frontier.sort();
            frontier.dedup();
            if [12, 20, 32].contains(&depth)
                && let Ok(theorem) =
                    self.by_long_shot(Method::BitBlast, &goal.clone().hiding(frontier.clone()).hiding_products())
            {
                return Ok(theorem);
            }
        }
        self.discharge(goal)
    }

    fn result(&self, claim: &Claim, terms: &Terms, goal: Goal) -> Proof {
        if goal.view().nonlinear().next().is_none() {
            return match lemmas::amounts::prove(self, claim, terms, &goal) {
                Some(by_rounds) => or_else(by_rounds, || self.discharge(goal)),
                None => self.discharge(goal),
            };
        }
        let by_lemmas = lemmas::set_bits::prove(self, claim, terms, &goal)
            .or_else(|| lemmas::shift_and_add::prove(self, claim, terms, &goal))
            .unwrap_or_else(|| self.discharge(lemmas::narrowed(self, goal.clone(), claim.input_width)?));
        or_else(by_lemmas, || match claim.input_width {
            ..=NARROW => self.by(Method::BitBlast, &goal),
            _ => self.by_long_shot(Method::BitBlast, &goal),
        })
    }
}
