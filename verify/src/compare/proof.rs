//! Proves that one rule's result is as precise as the other's wherever a result is defined.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use soundbits_domain::{Boolean, Operand, Packed};

use super::NeverWorse;
use super::bout::Bout;
use super::stage::STAGES;
use super::tally::Tally;
use crate::Trial;
use crate::kernel::{Cache, Failure, Kernel, Method, Obligation, Step};
use crate::program::FIRST_CHOICE;
use crate::term::{self, Prop, Term};

/// Wider queries are harder, so a stage that has run out of budget this often is not tried again.
const PATIENCE: u32 = 3;

/// Tries proofs, narrow widths first, and learns which stages are no longer worth trying.
pub struct Prover {
    kernel: Kernel,
    budget: u32,
    /// For each rule and stage, the times that the budget ran out.
    failures: [[AtomicU32; STAGES.len()]; 2],
    /// The same, as of the last [`review`](Self::review). Threads go by this, so their order is immaterial.
    reviewed: [[u32; STAGES.len()]; 2],
}

impl Prover {
    pub fn new(budget: u32) -> Self {
        Self {
            kernel: Kernel::new(Cache::in_memory()),
            budget,
            failures: Default::default(),
            reviewed: Default::default(),
        }
    }

    /// Lets later attempts learn from those so far.
    pub fn review(&mut self) {
        self.reviewed = self.failures.each_ref().map(|stages| stages.each_ref().map(|count| count.load(Relaxed)));
    }

    /// Whether rule `side` is never worse. If it is refuted, `found` gets the input, run natively.
    pub fn decide(&self, bout: &Bout, side: usize, found: &mut Tally) -> NeverWorse {
        if self.budget == 0 {
            return NeverWorse::NotProved("no proof was asked for".into());
        }
        term::scope(|| {
            let Some((goal, results)) = goal(bout, side) else {
                return NeverWorse::NotProved("a black box has no terms to prove anything of".into());
            };
            let mut reason = "what was left to try had run out of budget at narrower widths".to_string();
            for stage in STAGES.into_iter().filter(|&stage| self.reviewed[side][stage as usize] < PATIENCE) {
                let opaque = &stage.opaque(goal, &results);
                let step = Step {
                    name: "never-worse",
                    goal,
                    facts: &[],
                    opaque,
                    method: Method::BitBlast,
                    budget: self.budget,
                };
                match self.kernel.derive(step) {
                    Ok(_) => return NeverWorse::Proved,
                    Err(Failure::Unknown(why)) => {
                        self.failures[side][stage as usize].fetch_add(1, Relaxed);
                        reason = format!("the solver gave up: {why}");
                    }
                    Err(Failure::Model(model)) => {
                        let case = case_of(bout, |variable| model.get(&variable.0).copied().unwrap_or(0));
                        if bout.is_valid(&case) {
                            bout.add(found, &case);
                        }
                        if found.ahead[1 - side].is_some() {
                            return NeverWorse::Refuted;
                        } else if opaque.is_empty() {
                            return NeverWorse::NotProved("the solver's model did not replay natively".into());
                        }
                    }
                }
            }
            NeverWorse::NotProved(reason)
        })
    }
}

/// If the operands contain inputs with a defined result, rule `side`'s result is as precise as the other's.
fn goal(bout: &Bout, side: usize) -> Option<(Prop, [Packed<Term>; 2])> {
    let (operands, inputs) = Obligation::variables(bout.rules[0], bout.shape);
    // Two programs choose their arbitrary values apart, and a program's term means nothing unless it is safe.
    let (mut first_choice, mut are_safe) = (FIRST_CHOICE, Vec::new());
    let mut result = |side: usize| match bout.rules[side].terms_from(bout.shape, first_choice) {
        Some(terms) => {
            first_choice += terms.choices.len();
            are_safe.push(terms.is_safe());
            Some(terms.result.pack())
        }
        None => bout.rules[side].apply_terms(&operands, bout.shape),
    };
    let results = [result(side)?, result(1 - side)?];
    let memberships =
        (0..operands.len()).map(|at| bout.rules[0].operands[at].contains_symbolic(&operands[at], inputs[at]));
    let signature = bout.operation().signature;
    let takes = signature.plain_amount.is_some().then(|| signature.takes(&crate::program::unpacked(&operands)));
    let hypothesis =
        Prop::all(memberships.chain(takes).chain([bout.operation().apply_symbolic(&inputs, bout.shape).defined]));
    let is_as_precise = bout.rules[0].result.is_as_precise_symbolic(&results[0], &results[1]);
    Some((hypothesis.implies(Prop::all(are_safe.into_iter().chain([is_as_precise]))), results))
}

fn case_of(bout: &Bout, value: impl Fn(Term) -> u128) -> Trial {
    let (operands, inputs) = Obligation::variables(bout.rules[0], bout.shape);
    let variables = operands.into_iter().flat_map(|operand| operand.words).chain(inputs);
    Trial::from_variables(bout.rules[0], bout.shape, &variables.map(value).collect::<Vec<_>>())
}
