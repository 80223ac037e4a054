//! Proves a fact of a state that has arcs beside masks. Arcs are easy over the integers and very hard for a circuit,
//! and masks are the opposite. So each solver sees its own part, and is told only how the other's terms bound the value.
//!
//! Take `least = wraps(arc) ? 0 : arc.base; next = step(tnum, least)`. The integers show `least <= x`. A circuit then
//! takes `least` for any word with that bound, and shows `next <= x`.

mod bits;
mod guesses;
mod integers;
mod survey;

use std::cell::RefCell;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use soundbits_domain::Boolean;
use soundbits_kernel::term::{Id, Op, Prop};
use soundbits_kernel::{Method, Theorem};

use self::bits::Circuits;
pub use self::survey::Survey;
use super::facts::Facts;
use super::goal::{Goal, Proof, Stuck, as_it_stands, or_else};
use super::view::{View, conjuncts};

const NOT_ON_ARC: &str = "it does not follow from the bounds that were found for its arcs";

pub struct Arcs<'a> {
    facts: &'a Facts<'a>,
    premise: Prop,
    survey: Survey<'a>,
    circuits: Circuits,
    /// A guess has no theorem while it is being tried, so none rests on itself.
    tried: RefCell<FxHashMap<Prop, Option<Theorem>>>,
    /// Where the code has found that one value is left, that is the hard part of every fact.
    equations: RefCell<Vec<Theorem>>,
}

impl<'a> Arcs<'a> {
    pub fn new(facts: &'a Facts<'a>, premise: Prop, survey: Survey<'a>) -> Self {
        let (circuits, tried, equations) = Default::default();
        Self { facts, premise, survey, circuits, tried, equations }
    }

    /// Whether `fact` is about an arc, or is made from one.
    pub fn suits(&self, fact: Prop) -> bool {
        let view = View::new([fact], &self.facts.hidden().collect_vec());
        view.terms().iter().any(|&term| self.survey.is_on_arcs(term) || self.survey.ends.contains(&term))
    }

    /// Whether it is best proved before the others.
    pub fn is_early(&self, fact: Prop) -> bool {
        self.survey.is_on_arcs(fact)
    }

    /// That the premise implies the `fact`.
    pub fn prove(&self, fact: Prop) -> Proof {
        let (anywhere, on_integers) = (Prop::constant(true), || self.on_integers(fact));
        let on_bits = || {
            let by_ends = self.by_equations(fact).map_or_else(|| self.on_bits(anywhere, fact, &self.survey.ends), Ok);
            // What was taken for an end may be a part of the result, whose bits matter.
            or_else(by_ends, || self.on_bits(anywhere, fact, &FxHashSet::default()))
        };
        let proof = match self.is_early(fact) || View::new([fact], &self.hidden(&self.survey.ends)).is_about_sizes() {
            true => or_else(on_integers(), on_bits),
            false => or_else(on_bits(), on_integers),
        };
        self.facts.judged(&Goal::new("a fact of the result", self.premise.implies(fact)), proof)
    }

    fn by_equations(&self, fact: Prop) -> Option<Theorem> {
        let given = Some(self.equations.borrow().iter().map(as_it_stands).collect_vec()).filter(|it| !it.is_empty())?;
        let goal = Goal::new("a fact of the result", self.premise.implies(fact)).given(given);
        self.facts
            .prover
            .by_long_shot(Method::BitBlast, &goal.hiding(self.hidden(&self.survey.ends)).hiding_products())
            .ok()
    }

    fn on_integers(&self, fact: Prop) -> Proof {
        let goal = self.facts.focused(self.premise, fact);
        let alone = match View::new([fact], &goal.opaque).is_about_sizes() {
            true => integers::prove(self.facts.prover, goal.clone(), fact),
            false => Err(Stuck::Open(NOT_ON_ARC.into())),
        };
        or_else(alone, || {
            let (mut goal, mut bounds) = (Goal { statement: self.premise.implies(fact), ..goal.clone() }, Vec::new());
            for guess in guesses::likely(&self.survey, fact, &goal.opaque) {
                if let Some(theorems) =
                    Option::<Vec<_>>::from_iter(guess.claims.iter().map(|&it| self.guess(guess.guard, it)))
                {
                    goal.facts.extend(theorems.iter().map(as_it_stands));
                    bounds.extend(guess.bounds.into_iter().filter(|it| it.0.node().op != Op::Const));
                }
            }
            let attempt = |goal| integers::prove(self.facts.prover, goal, fact);
            let by_bounds = attempt(goal.clone().hiding(bounds.iter().copied()));
            if bounds.is_empty() { by_bounds } else { or_else(by_bounds, || attempt(goal)) }
        })
    }

    fn guess(&self, guard: Prop, claim: Prop) -> Option<Theorem> {
        // Another fact may have needed it on more paths.
        let covers = |&(&guess, theorem): &(&Prop, &Option<Theorem>)| {
            let (earlier, shown) = Goal::new("", guess).sides();
            theorem.is_some() && shown == claim && conjuncts(earlier.0).iter().all(|it| conjuncts(guard.0).contains(it))
        };
        let guess = self.tried.borrow().iter().filter(covers).map(|it| *it.0).min_by_key(|it| it.0);
        self.once(guess.unwrap_or(guard.implies(claim)), || {
            let is_an_equation = claim.0.node().op == Op::Eq;
            let again = is_an_equation.then(|| self.by_equations(guard.implies(claim))).flatten();
            let theorem = again.map_or_else(|| self.on_bits(guard, claim, &self.survey.ends), Ok);
            self.equations.borrow_mut().extend(theorem.iter().filter(|_| is_an_equation).cloned());
            theorem
        })
    }

    /// What `end` is shown to bound, each with the theorem that the premise implies it.
    fn bounds_by(&self, end: Id) -> Vec<(Prop, Theorem)> {
        let likely = self.survey.likely(self.survey.bounds_by(end).collect(), |&bound| bound).into_iter();
        likely.filter_map(|bound| Some((bound, self.once(bound, || self.on_integers(bound))?))).collect()
    }

    fn once(&self, guess: Prop, prove: impl FnOnce() -> Proof) -> Option<Theorem> {
        if !self.tried.borrow().contains_key(&guess) {
            self.tried.borrow_mut().insert(guess, None);
            let theorem = prove().ok();
            self.tried.borrow_mut().insert(guess, theorem);
        }
        self.tried.borrow()[&guess].clone()
    }

    /// That the premise and the `guard` imply the `fact`, with each of the `ends` as any word that has its bounds.
    fn on_bits(&self, guard: Prop, fact: Prop, ends: &FxHashSet<Id>) -> Proof {
        let (goal, hidden) = (self.facts.focused(self.premise, guard.implies(fact)), self.hidden(ends));
        let view = View::new([goal.statement], &hidden);
        let tests = view.with_ops(&[Op::Ult, Op::Slt]).filter(|&test| self.survey.is_on_arcs(test)).collect_vec();
        let view = View::new([goal.statement], &[&hidden[..], &tests].concat());
        let ends =
            view.terms().iter().flat_map(|it| it.arguments()).filter(|it| ends.contains(it)).unique().collect_vec();
        let (bounds, theorems): (Vec<_>, Vec<_>) = ends.iter().flat_map(|&end| self.bounds_by(end)).unzip();
        let statement = bounds.into_iter().fold(goal.sides().0 & guard, |all, bound| all & bound).implies(fact);
        let instance = self.circuits.prove(self.facts, Goal { statement, ..goal.clone() }, &[ends, tests].concat())?;
        let whole = Goal::new(&goal.name, (self.premise & guard).implies(fact));
        self.facts.prover.combine(whole.given([instance]), &theorems)
    }

    fn hidden(&self, ends: &FxHashSet<Id>) -> Vec<Id> {
        ends.iter().copied().chain(self.facts.hidden()).collect()
    }
}
