//! Proves each fact of a compiled rule's state apart, from just the facts of the operands that it is made of. Bounds are
//! then arithmetic, and masks are bits.

use std::cell::OnceCell;

use itertools::Itertools;
use rustc_hash::FxHashSet;
use soundbits_domain::{Bits128, Boolean, Word};
use soundbits_kernel::term::{Formula, Id, Op, Prop, Term};
use soundbits_kernel::{Fact, Method, Theorem};

use super::arcs::{Arcs, Survey};
use super::claim::Claim;
use super::goal::{Goal, Proof, Stuck, as_it_stands, or_else};
use super::prover::{LINEAR_SHOT, Prover};
use super::view::{View, conjuncts};
use super::witnesses::Runs;
use super::{comparisons, refine};

/// On this part of the budget, a solver sees what is plain.
const GLANCE: u32 = 400;

/// What stands for a callee's code.
pub struct Summary {
    pub results: Vec<Id>,
    pub facts: Vec<Fact>,
    pub is_reached: Prop,
    /// Whether the facts apply wherever the call is made.
    pub is_certain: bool,
}

pub struct Facts<'a> {
    pub prover: &'a Prover,
    claim: &'a Claim,
    pub inputs: FxHashSet<Id>,
    /// Of the calls so far, in their order.
    pub summaries: Vec<Summary>,
    runs: OnceCell<Runs>,
}

impl<'a> Facts<'a> {
    pub fn new(prover: &'a Prover, claim: &'a Claim) -> Self {
        let (rule, shape) = claim.rule.as_ref().expect("a program is a rule");
        let inputs = rule.variables(*shape).1.into_iter().map(Id::from).collect();
        Self { prover, claim, inputs, summaries: Vec::new(), runs: OnceCell::new() }
    }

    pub fn runs(&self) -> &Runs {
        self.runs.get_or_init(|| Runs::of(self.claim))
    }

    /// That the `premise` implies the `conclusion`, if that is plain once the code's comparisons are settled.
    pub fn by_comparisons(&self, premise: Prop, conclusion: Prop) -> Option<Theorem> {
        let goal = self.summarised(&Goal::new("its answer", premise.implies(conclusion)), |_| true).hiding_products();
        let within = |test: Prop| {
            let read = View::new([test], &goal.opaque).terms().iter().flat_map(|it| it.arguments()).collect_vec();
            let calls = self.summaries.iter().filter(|call| call.results.iter().any(|word| read.contains(word)));
            let holds = calls.fold(premise, |all, call| all & call.is_reached).implies(test);
            self.summarised(&Goal::new("a comparison", holds), |_| true)
        };
        let at_once = self.prover.step_within(&goal, Method::BitBlast, self.prover.budget / GLANCE).ok();
        at_once.or_else(|| {
            let settled = comparisons::settled(self.prover, &goal, self.runs(), within);
            self.prover
                .step_within(&goal.clone().given(settled), Method::BitBlast, self.prover.budget / LINEAR_SHOT)
                .ok()
        })
    }

    /// That the `premise` implies the `conclusion`. It is false only for values that refute the claim itself.
    pub fn prove(&self, premise: Prop, conclusion: Prop) -> Proof {
        let (goal, parts) = (Goal::new("the result", premise.implies(conclusion)), conjuncts(conclusion.0));
        let survey = Survey::of(&self.summarised(&goal, |_| true), &self.inputs, || self.runs());
        let is_one_fact = parts.iter().filter(|&&it| !variables(Prop(it)).is_empty()).count() < 2;
        if is_one_fact && self.summaries.is_empty() && survey.is_none() {
            return self.prover.result(self.claim, goal);
        }
        let at_once = self.summarised(&goal, |_| true).hiding_products();
        let at_once = self.prover.step_within(&at_once, Method::BitBlast, self.prover.budget / GLANCE);
        if let settled @ (Ok(_) | Err(Stuck::False(_))) = self.judged(&goal, at_once.map_err(|it| goal.judge(it))) {
            return settled;
        }
        let (arcs, mut theorems) = (survey.map(|survey| Arcs::new(self, premise, survey)), Vec::new());
        let order =
            |&part: &Prop| (!arcs.as_ref().is_some_and(|it| it.is_early(part)), View::new([part], &[]).terms().len());
        for part in parts.into_iter().map(Prop).unique().sorted_by_cached_key(order) {
            theorems.push(match arcs.as_ref().filter(|arcs| arcs.suits(part)).map(|arcs| arcs.prove(part)) {
                None | Some(Err(Stuck::Open(_))) => self.prove_one(premise, part, &theorems)?,
                Some(settled) => settled?,
            });
        }
        self.prover.combine(goal, &theorems)
    }

    fn prove_one(&self, premise: Prop, fact: Prop, earlier: &[Theorem]) -> Proof {
        let whole = Goal::new("a fact of the result", premise.implies(fact));
        let (summarised, attempt) = (self.summarised(&whole, |_| true), |goal: Goal| {
            self.judged(&goal, self.prover.result(self.claim, goal.clone()))
        });
        // A state often says the same of a value and of its low bits.
        if summarised.view().nonlinear().next().is_some() && !earlier.is_empty() {
            let again = summarised.clone().given(earlier.iter().map(as_it_stands)).hiding_products();
            if let Ok(theorem) = self.prover.by_long_shot(Method::BitBlast, &again) {
                return Ok(theorem);
            }
        }
        if summarised.opaque.is_empty() {
            let sliced = self.focused(premise, fact);
            return match self.judged(&sliced, self.plainly(sliced.clone())) {
                Err(Stuck::Open(_)) => attempt(whole),
                settled => settled,
            };
        }
        let mut proof = attempt(summarised.clone());
        for is_used in [|it: &Summary| it.is_certain, |_: &Summary| false] {
            let opened = self.summarised(&whole, is_used);
            if opened.opaque != summarised.opaque {
                proof = or_else(proof, || self.judged(&whole, self.by_code(opened)));
            }
        }
        proof
    }

    /// That just the part of the `premise` that the `fact` needs implies it, with the summaries in place of the calls.
    pub fn focused(&self, premise: Prop, fact: Prop) -> Goal {
        let whole = self.summarised(&Goal::new("a fact of the result", premise.implies(fact)), |_| true);
        if whole.opaque.is_empty() { Goal::new(&whole.name, self.slice(premise, fact).implies(fact)) } else { whole }
    }

    /// The words that the summaries stand for.
    pub fn hidden(&self) -> impl Iterator<Item = Id> {
        self.summaries.iter().flat_map(|it| it.results.iter().copied())
    }

    /// For a goal with no summary in it.
    pub fn plainly(&self, goal: Goal) -> Proof {
        self.by_sizes(&goal).map_or_else(|| self.prover.result(self.claim, goal), Ok)
    }

    /// A bound on a product or a quotient follows from other bounds.
    fn by_sizes(&self, goal: &Goal) -> Option<Theorem> {
        let ((premise, fact), is_on_sizes) = (goal.sides(), |part: &Prop| View::new([*part], &[]).is_about_sizes());
        (is_on_sizes(&fact) && goal.view().nonlinear().next().is_some()).then_some(())?;
        let is_kept = |part: &Prop| is_on_sizes(part) || self.is_a_test(*part);
        let premise = Prop::all(conjuncts(premise.0).into_iter().map(Prop).filter(is_kept));
        let narrowed = self.prover.narrowed(self.claim, Goal::new(&goal.name, premise.implies(fact))).ok()?;
        refine::by_sizes(self.prover, narrowed).ok()
    }

    /// Callees are used by their contracts because their code is too much for the solver.
    fn by_code(&self, goal: Goal) -> Proof {
        let goal = goal.hiding_products();
        self.prover.step_within(&goal, Method::BitBlast, self.prover.budget / LINEAR_SHOT).map_err(|it| goal.judge(it))
    }

    /// The goal with the summaries that are used in place of the calls that it comes to.
    fn summarised(&self, goal: &Goal, is_used: impl Fn(&Summary) -> bool) -> Goal {
        let used = self.summaries.iter().filter(|it| is_used(it)).collect_vec();
        let (mut goal, hidden) = (goal.clone(), used.iter().flat_map(|it| it.results.iter().copied()).collect_vec());
        for summary in used.into_iter().rev() {
            let view = goal.clone().hiding(hidden.iter().copied()).view();
            if view.terms().iter().flat_map(|term| term.arguments()).any(|term| summary.results.contains(&term)) {
                goal = goal.given(summary.facts.iter().cloned()).hiding(summary.results.iter().copied());
            }
        }
        goal
    }

    /// The parts of the `premise` that are about the inputs, and about the operands' words that `fact` is made of.
    fn slice(&self, premise: Prop, fact: Prop) -> Prop {
        let words = |part: Prop| variables(part).into_iter().filter(|word| !self.inputs.contains(word)).collect_vec();
        let (mut used, parts) = (words(fact), conjuncts(premise.0).into_iter().map(Prop).unique());
        // The tests on the way to a call say something of the inputs only by the facts of what they test.
        let tests = parts.clone().filter(|&part| self.is_a_test(part)).map(words);
        let tests = tests.filter(|tested| tested.iter().any(|word| used.contains(word))).collect_vec();
        used.extend(tests.concat());
        Prop::all(parts.filter(|&part| words(part).is_empty() || words(part).iter().any(|word| used.contains(word))))
    }

    /// Whether this part of a premise is about the operands alone, as the code's own tests are.
    fn is_a_test(&self, part: Prop) -> bool {
        variables(part).is_disjoint(&self.inputs)
    }

    /// Values that break a part of the proof need not refute the claim, but some that share them often do.
    pub fn judged(&self, goal: &Goal, proof: Proof) -> Proof {
        let Err(Stuck::False(values)) = proof else { return proof };
        let (whole, fact) = (Goal::new(&self.claim.name, self.claim.obligation.statement()), goal.sides().1);
        let open = "one of its steps is wrong for some operands, and its result was not shown to be";
        let fixed = variables(fact);
        let as_found = Err(whole.judge_at(values.clone(), open.into()));
        let loosely = |proof, values| or_else(proof, || Err(whole.judge_at(values, open.into())));
        or_else(self.loosened(&values, &fixed).fold(as_found, loosely), || {
            let mut words = vec![Term::new(1, 0).0; Formula::of(whole.statement).variable_count()];
            for word in variables(whole.statement) {
                let (number, is_fixed) = (word.node().immediate as usize, fixed.contains(&word));
                words[number] = if is_fixed { Term(word).wide_constant(values[number]).0 } else { word };
            }
            let nearby = Goal::new(&whole.name, Prop(Formula::of(whole.statement).substitute(&words)));
            let Err(Stuck::False(mut found)) = self.prover.by_long_shot(Method::BitBlast, &nearby) else {
                return Err(Stuck::Open(open.into()));
            };
            found.resize(words.len(), 0);
            fixed.iter().map(|word| word.node().immediate as usize).for_each(|number| found[number] = values[number]);
            Err(whole.judge_at(found, open.into()))
        })
    }

    /// The `values`, with some of the operands saying as little as they can in the words that are not `fixed`. Later steps then
    /// have nothing to mend a fault with.
    fn loosened(&self, values: &[u128], fixed: &FxHashSet<Id>) -> impl Iterator<Item = Vec<u128>> {
        let (rule, shape) = self.claim.rule.as_ref().expect("a program is a rule");
        let ((operands, inputs), number) = (rule.variables(*shape), |word: &Term| word.0.node().immediate as usize);
        let values = values.iter().copied().pad_using(inputs.last().map_or(0, number) + 1, |_| 0).collect_vec();
        let loose = rule.operands.iter().zip(operands).zip(&inputs).map(|((domain, operand), input)| {
            let x = Bits128::from_u128(input.width(), values[number(input)]);
            let members = [x, x.zero(), x.all_ones(), x.sign_bit(), !x.sign_bit()];
            let words = domain.covering(&members).packed.words;
            let free = operand.words.iter().zip(words).filter(|(variable, _)| !fixed.contains(&variable.0));
            free.map(|(variable, word)| (number(variable), word.unsigned())).collect_vec()
        });
        loose.collect_vec().into_iter().powerset().skip(1).map(move |changes| {
            let mut values = values.clone();
            changes.concat().into_iter().for_each(|(number, word)| values[number] = word);
            values
        })
    }

    /// A counterexample to `goal` if one is soon found, and else the reason why it is `stuck`.
    pub fn refuted_or(&self, goal: &Goal, stuck: Stuck) -> Proof {
        or_else(Err(stuck), || self.prover.by_long_shot(Method::BitBlast, &goal.clone().hiding_products()))
    }
}

fn variables(truth: Prop) -> FxHashSet<Id> {
    View::new([truth], &[]).with_ops(&[Op::Var]).collect()
}
