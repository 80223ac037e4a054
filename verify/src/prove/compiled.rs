//! Proves a program sound: that its loops end, that it has no defect, and that its result is right. Nothing here is trusted.

use itertools::Itertools;
use rustc_hash::FxHashSet;
use soundbits_domain::Boolean;
use soundbits_kernel::term::{Id, Op, Prop};
use soundbits_kernel::{Method, Theorem};

use super::claim::{Claim, ProgramRun};
use super::counterexample::Counterexample;
use super::explain::NOT_PROVED;
use super::goal::{Goal, Proof, Stuck, or_else};
use super::obligation::Obligation;
use super::prover::{LONG_SHOT, Prover};
use super::view::{COUNT_WIDTH, View, is_bitwise};
use super::{arithmetic, callees, lemmas, refine, rounds};
use crate::rule::program::{Callee, Terms};

/// Up to this width, a whole query with a product in it is worth the full budget.
const NARROW: u32 = 10;
/// Up to this one, it is quicker than any lemma.
const TINY: u32 = 5;

/// How many of the instructions before a condition are shown, in turn.
const NEARBY: [usize; 4] = [4, 12, 24, 64];
/// A larger goal takes long to turn into a circuit, which no budget counts.
const MOST_AT_ONCE: usize = 5_000;
const FEWEST_AT_ONCE: usize = 4;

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
            Err(Stuck::Open(reason)) if reason.starts_with(NOT_PROVED) => self.open.push(reason),
            Err(Stuck::Open(reason)) => self.open.push(format!("not proved: {what} ({reason})")),
            Err(counterexample) => return Err(counterexample),
        }
        Ok(())
    }
}

impl Prover {
    /// Proves the bounds, the absence of defects and the result apart. Each is tried, as any may be refuted.
    pub(super) fn part_by_part(&self, claim: &Claim, ProgramRun { terms, takes }: &ProgramRun) -> Proof {
        let (Obligation { hypothesis, conclusion, .. }, mut evidence) = (&claim.obligation, Evidence::default());
        // Past a loop's bound, only a real run can tell what is a counterexample.
        let is_refuted_by = |model: &[u128]| {
            claim.rule.iter().any(|(rule, shape)| Counterexample::of_model(rule, *shape, model).is_some())
        };
        for (holds, what) in &terms.bounds {
            let goal = Goal::new("the loop's bound", takes.implies(*holds));
            let proof = match rounds::prove_end(self, claim, &goal)
                .filter(Result::is_ok)
                .unwrap_or_else(|| self.discharge(goal))
            {
                Err(Stuck::False(model)) if !is_refuted_by(&model) => {
                    Err(Stuck::Open("it can go on for longer".into()))
                }
                proof => proof,
            };
            evidence.note(proof, what)?;
        }
        // Past its bound a term means nothing, so a counterexample there would be none.
        let within = if evidence.open.is_empty() { Prop::constant(true) } else { terms.ends() };
        let is_safe = |all: &[Prop]| Goal::new("its safety", (*takes & within).implies(Prop::all(all.iter().copied())));
        let [safe, right] = match evidence.open.is_empty() {
            true => ["it ends, with no undefined behaviour or poison", "its result is right"],
            false => ["it has no defect within the bounds", "its result is right within the bounds"],
        };
        let on_integers = |goal: &Goal| terms.callees.is_empty().then(|| arithmetic::prove(self, goal)).flatten();
        let whole = is_safe(&terms.conditions);
        let mut safety = on_integers(&whole).map_or_else(|| self.safety(terms, &is_safe), Ok);
        if operation_width(claim) <= NARROW {
            safety = or_else(safety, || self.by(Method::BitBlast, &whole));
        }
        evidence.note(safety, safe)?;
        let result = Goal::new("the result", (*hypothesis & terms.ends()).implies(*conclusion));
        let by_order = || {
            let is_of_bounds = terms.callees.is_empty() && claim.input_width > TINY && claim.is_on_sizes();
            is_of_bounds.then(|| lemmas::shift_order::prove(self, &result, claim.obligation.outcome.value))?
        };
        let proof = on_integers(&result)
            .or_else(by_order)
            .map_or_else(|| callees::prove(self, claim, &terms.callees, &result), Ok);
        evidence.note(proof, right)?;
        if !evidence.open.is_empty() {
            return Err(Stuck::Open([evidence.open, evidence.proved].concat().join("; ")));
        }
        self.combine(Goal::new(&claim.name, claim.obligation.statement()), &evidence.theorems)
    }

    /// Proves `goal` from theorems about its own variables, by its connectives alone.
    pub(super) fn combine(&self, goal: Goal, parts: &[Theorem]) -> Proof {
        let is_connective = |term: &Id| matches!(term.node().op, Op::And | Op::Or | Op::Not | Op::Const);
        let goal = goal.given(parts.iter().map(lemmas::as_it_stands));
        let atoms = goal.view().terms().iter().copied().filter(|term| !is_connective(term)).collect_vec();
        self.by(Method::BitBlast, &goal.hiding(atoms))
    }

    /// A callee is mostly safe whatever it is given, and then all its calls share one query.
    fn safety(&self, terms: &Terms, goal: &dyn Fn(&[Prop]) -> Goal) -> Proof {
        let (mut parts, mut left) = (Vec::new(), terms.conditions.clone());
        for Callee { operands, is_reached, conditions, .. } in
            terms.callees.iter().filter(|it| !it.conditions.is_empty())
        {
            let given = operands.iter().map(|word| word.0).chain([is_reached.0]).filter(|it| it.node().op != Op::Const);
            let anywhere =
                |all: &[Prop]| Goal::new("a callee's safety", Prop::all(all.iter().copied())).hiding(given.clone());
            if let Ok(theorem) = self.in_parts(conditions, &anywhere) {
                parts.push(theorem);
                left.retain(|condition| !conditions.contains(condition));
            }
        }
        let results = terms.callees.iter().flat_map(|callee| callee.results.iter().copied()).collect_vec();
        let apart = |conditions: &[Prop]| goal(conditions).hiding(results.iter().copied());
        let rest = self.in_parts(&left, &apart);
        if terms.callees.is_empty() {
            return rest;
        }
        parts.push(or_else(rest, || self.in_parts(&left, goal))?);
        self.combine(goal(&terms.conditions), &parts)
    }

    /// Proves the goal for all the `conditions` at once, or else in parts.
    fn in_parts(&self, conditions: &[Prop], goal: &dyn Fn(&[Prop]) -> Goal) -> Proof {
        let whole = goal(conditions);
        let by_halves = || {
            let mut parts = Vec::new();
            self.by_halves(conditions, goal, &mut parts)?;
            self.combine(Goal::new(&whole.name, whole.statement), &parts)
        };
        match whole.view().terms().len() {
            ..=MOST_AT_ONCE => {
                or_else(self.by_long_shot(Method::BitBlast, &whole.clone().hiding_products()), by_halves)
            }
            _ => by_halves(),
        }
    }

    /// Adds theorems for all the `conditions` to those that are `proved`. Most are about counters, and hold whatever the
    /// products and the shifts give, so a few queries find the others.
    fn by_halves(
        &self,
        conditions: &[Prop],
        goal: &dyn Fn(&[Prop]) -> Goal,
        proved: &mut Vec<Theorem>,
    ) -> Result<(), Stuck> {
        if conditions.len() < FEWEST_AT_ONCE {
            for condition in conditions.chunks(1) {
                proved.push(self.locally(goal(condition), proved)?);
            }
            return Ok(());
        }
        let all = goal(conditions).hiding_products();
        let shifts = all.view().with_ops(&[Op::Shl, Op::LShr, Op::AShr]).filter(|&it| is_bitwise(it)).collect_vec();
        let all = all.hiding(shifts);
        let is_small = all.view().terms().len() <= MOST_AT_ONCE;
        match is_small.then(|| self.step_within(&all, Method::BitBlast, self.budget / (4 * LONG_SHOT))) {
            Some(Ok(theorem)) => proved.push(theorem),
            _ => {
                let (early, late) = conditions.split_at(conditions.len() / 2);
                [early, late].into_iter().try_for_each(|half| self.by_halves(half, goal, proved))?;
            }
        }
        Ok(())
    }

    /// A flag or a check is justified by the few instructions before it, so all that is older is first hidden. The rounds
    /// of a loop then have one query.
    fn locally(&self, goal: Goal, earlier: &[Theorem]) -> Proof {
        let (premise, conclusion) = goal.sides();
        let assumed = FxHashSet::from_iter(View::new([premise], &[]).terms().iter().copied());
        let view = View::new([conclusion], &[]);
        let own = view.terms().iter().copied().filter(|term| !assumed.contains(term) && term.node().op != Op::Const);
        let newest_first = own.sorted().rev().collect_vec();
        let is_instruction =
            |term: &Id| term.node().width > COUNT_WIDTH && !matches!(term.node().op, Op::Concat | Op::ZExt);
        let instructions = newest_first.iter().positions(is_instruction).collect_vec();
        for &oldest in NEARBY.iter().filter_map(|&count| instructions.get(count)) {
            let nearby = goal.clone().hiding(newest_first[oldest..].iter().copied()).hiding_products();
            if let Ok(theorem) = self.by_long_shot(Method::BitBlast, &nearby) {
                return Ok(theorem);
            }
        }
        if goal.view().nonlinear().count() < 2 {
            return self.discharge(goal);
        }
        // Poison from a product is in every later value, and an earlier condition has ruled it out.
        let again =
            goal.clone().given(earlier.iter().rev().take(NEARBY[0]).map(lemmas::as_it_stands)).hiding_products();
        let proof = or_else(self.by_long_shot(Method::BitBlast, &again), || refine::by_sizes(self, goal.clone()));
        or_else(proof, || self.discharge(goal))
    }

    /// The goal with no product that is wider than need be. An operation may use only the low bits of its inputs, and
    /// so may a fact of its result.
    pub(super) fn narrowed(&self, claim: &Claim, goal: Goal) -> Result<Goal, Stuck> {
        let (view, value) = (goal.view(), claim.obligation.outcome.value.0);
        let mut uses = view.terms().iter().filter(|it| it.arguments().contains(&value));
        let is_cut = value.node().op == Op::Mul && uses.all(|it| it.node().op == Op::Extract);
        let own = view.nonlinear().filter(|&it| is_cut && it != value).map(|it| it.node().width).max();
        lemmas::narrowed(self, goal, own.into_iter().fold(operation_width(claim), u32::min))
    }

    /// Proves a goal about the claim's result, from the code that is in view.
    pub(super) fn result(&self, claim: &Claim, goal: Goal) -> Proof {
        if claim.input_width <= TINY
            && let settled @ (Ok(_) | Err(Stuck::False(_))) = self.by(Method::BitBlast, &goal)
        {
            return settled;
        }
        let proof = self.of_own_code(claim, self.narrowed(claim, goal.clone())?);
        match (goal.view().nonlinear().next(), operation_width(claim)) {
            (None, _) => proof,
            (_, ..=NARROW) => or_else(proof, || self.by(Method::BitBlast, &goal)),
            _ => or_else(proof, || self.by_long_shot(Method::BitBlast, &goal)),
        }
    }
}

fn operation_width(claim: &Claim) -> u32 {
    claim.rule.iter().fold(claim.input_width, |width, (_, shape)| width.min(shape.widest()))
}
