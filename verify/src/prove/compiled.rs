//! What a compiled rule needs besides the usual search: proofs that its loops end and that it has no defect, and the
//! evidence for it if it stays undecided. Nothing here is trusted.

use itertools::Itertools;
use rustc_hash::FxHashSet;
use soundbits_domain::Boolean;
use soundbits_transfer::Shape;

use super::search::{Goal, Proof, Prover, Stuck, or_else};
use super::trace::Claim;
use super::{Counterexample, Verdict, lemmas};
use crate::kernel::{Method, Obligation, Theorem};
use crate::program::{FIRST_CHOICE, Halt, Terms};
use crate::term::{Formula, Id, Op, Prop};
use crate::{Rule, Trial};

/// The cases that an undecided rule is tried on, and the most of them that the interpreter is asked about.
const CASES: usize = 20_000;
const SLOW_CASES: usize = 16;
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
    pub(super) fn establish_compiled(&self, rule: &Rule, shape: Shape, claim: &Claim) -> Proof {
        let Obligation { hypothesis, conclusion, safety, .. } = claim.obligation;
        let (terms, (takes, _)) = rule.terms(shape).zip(safety).expect("the rule is compiled");
        let mut evidence = Evidence::default();
        for (holds, what) in &terms.bounds {
            let proof = match self.discharge(Goal::new("the loop's bound", takes.implies(*holds))) {
                Err(Stuck::False(model)) if Counterexample::of_model(rule, shape, &model).is_none() => {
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
        evidence.note(self.result(claim, &terms, goal("the result", hypothesis.implies(conclusion))), right)?;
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
            return self.discharge(goal);
        }
        let by_lemmas = lemmas::shift_and_add::prove(self, claim, terms, &goal)
            .unwrap_or_else(|| self.discharge(lemmas::narrowed(self, goal.clone(), claim.input_width)?));
        or_else(by_lemmas, || match claim.input_width {
            ..=NARROW => self.by(Method::BitBlast, &goal),
            _ => self.by_long_shot(Method::BitBlast, &goal),
        })
    }
}

/// Evaluates a truth value about a rule's operands and inputs, with zero for each arbitrary value.
fn holds(truth: Prop, terms: &Terms) -> impl Fn(&Trial) -> bool + use<> {
    let (formula, count) = (Formula::of(truth), FIRST_CHOICE + terms.choices.len());
    move |trial| formula.eval(&trial.variables().chain(std::iter::repeat(0)).take(count).collect::<Vec<_>>()) == 1
}

/// Drops the trials for which a compiled rule's term is cut off, and means nothing.
pub fn keep_bounded(rule: &Rule, shape: Shape, trials: &mut Vec<Trial>) {
    if let Some(terms) = rule.terms(shape) {
        trials.retain(holds(terms.ends(), &terms));
    }
}

/// The arbitrary values that a compiled rule's run takes where the variables have these values.
pub fn choices_in(rule: &Rule, shape: Shape, model: &[u128]) -> Option<Vec<u64>> {
    let terms = rule.terms(shape)?;
    let mut values = model.to_vec();
    values.resize(FIRST_CHOICE + terms.choices.len(), 0);
    let asked = terms
        .choices
        .iter()
        .zip(&values[FIRST_CHOICE..])
        .filter(|&(&is_asked, _)| Formula::of(is_asked).eval(&values) == 1);
    Some(asked.map(|(_, &value)| value as u64).collect())
}

/// Tries a compiled rule that has no proof on many more cases, by its term where that holds.
pub fn test(rule: &Rule, shape: Shape, seed: u64, reason: &str) -> Option<Verdict> {
    let (terms, mut passed, mut slow) = (rule.terms(shape)?, 0, 0);
    let passes = holds(Obligation::of(rule, shape)?.statement(), &terms);
    let mut unfinished = None;
    for trial in Trial::all(rule, shape, seed).take(CASES) {
        if passes(&trial) {
            passed += 1;
        } else if slow < SLOW_CASES {
            slow += 1;
            if let Some(found) = Counterexample::replay(rule, shape, &trial) {
                return Some(Verdict::Refuted(found));
            }
            match rule.halt(&trial.operands) {
                Some(Halt::Unfinished(why)) => unfinished = Some(why),
                _ => passed += 1,
            }
        }
    }
    let unfinished = unfinished.map(|why| format!("; {why}")).unwrap_or_default();
    Some(Verdict::Undecided(format!("{reason}; it passed {passed} concrete cases{unfinished}")))
}
