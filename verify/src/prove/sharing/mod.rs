//! Lets many widths share one query.
//!
//! A goal about words of 33 to 64 bits is restated about 64-bit words under a mask that is a
//! variable, and likewise for 17 to 32 and 9 to 16. A cast gets two masks. That wide goal is proved
//! once. At each width, a lemma for each operator says that its wide form holds its value, and the
//! goal follows by logic alone, in a query that reads the same at every width. All three are
//! kernel steps, so a wrong wide form can only make this fail.

pub(super) mod met;
mod operator;
#[cfg(test)]
mod tests;

use std::collections::hash_map::Entry;
use std::sync::Arc;

use itertools::Itertools;
use operator::{Arguments, FIXED_WIDTH, Operator, mask, number};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use soundbits_domain::{Boolean, MAX_WIDTH, Word};

use self::met::Met;
use super::DEFAULT_BUDGET;
use super::goal::Goal;
use super::lemmas::divisibility::{DIVISIONS, without_divisions};
use super::prover::Prover;
use super::view::View;
use soundbits_kernel::Failure;
use soundbits_kernel::term::{BOOL, Formula, Id, Op, Prop, Term};
use soundbits_kernel::{Fact, Method, Theorem};

/// A wide goal gets this much less budget, since it is only a shortcut.
const WIDE_SHOT: u32 = 3;
/// The most operators in a goal that gets a wide form.
const MAX_PARTS: usize = 3_000;

impl Prover {
    /// Proves `goal` as it is, or from its wide form. Which comes first depends on what other checks
    /// have done, but both are tried before giving up, so the outcome does not.
    pub fn step(&self, goal: &Goal, method: Method) -> Result<Theorem, Failure> {
        let wide_form = || (method == Method::BitBlast).then(|| WideForm::of(self, goal)).flatten();
        let early = self.shares_early.then(wide_form).flatten();
        if let Some(theorem) = early.as_ref().filter(|it| it.is_worthwhile()).and_then(WideForm::derive) {
            return Ok(theorem);
        }
        self.step_within(goal, method, self.budget).or_else(|failure| match failure {
            Failure::Unknown(_) => early.or_else(wide_form).and_then(|wide_form| wide_form.derive()).ok_or(failure),
            Failure::Model(_) => {
                // A goal that is false at one width has a false wide form.
                early.inspect(|wide_form| wide_form.with_met(|met| met.is_taken = true));
                Err(failure)
            }
        })
    }
}

/// A goal, with its wide form.
pub struct WideForm<'a> {
    prover: &'a Prover,
    goal: Goal,
    /// The widths that vary, narrowest first.
    widths: Vec<u32>,
    /// Each operator, with its arguments and their images.
    parts: Vec<(Operator, Vec<Id>)>,
    /// That the masks are masks.
    hypothesis: Prop,
    formula: Formula,
    /// What the formula's variables are here.
    values: Vec<Id>,
    key: blake3::Hash,
}

impl<'a> WideForm<'a> {
    /// `None` if some part of the goal has no wide form. Divisions have none, so they are hidden.
    pub fn of(prover: &'a Prover, goal: &Goal) -> Option<Self> {
        let view = goal.view();
        let widths = varying_widths(&view)?;
        let goal = match view.with_ops(&DIVISIONS).next() {
            Some(_) => without_divisions(prover, goal, &view).ok()?,
            None => goal.clone(),
        };
        let opaque: FxHashSet<Id> = goal.opaque.iter().copied().collect();
        // Other widths may have come upon the same lemmas in another order.
        let facts = goal.facts.iter().sorted_by_key(|fact| fact.theorem().name());
        let body = Prop::all(facts.map(Fact::statement)).implies(goal.statement);
        let wide = widths.last()?.next_power_of_two();

        let mut stand_ins: FxHashSet<Id> = widths.iter().flat_map(|&it| [mask(it, wide).0, number(it).0]).collect();
        let room = view.terms().len().min(MAX_PARTS) + goal.opaque.len();
        let (mut images, mut parts) =
            (FxHashMap::with_capacity_and_hasher(room, FxBuildHasher), Vec::with_capacity(room));
        let mut stack: Vec<(Id, Option<(Operator, Arguments)>)> = vec![(body.0, None)];
        while let Some((term, part)) = stack.pop() {
            if let Some((operator, arguments)) = part {
                let inner = arguments.iter().map(|argument| images[argument]).collect_vec();
                images.insert(term, operator.image(&inner));
                parts.push((operator, [&arguments[..], &inner].concat()));
            } else if let Entry::Vacant(image) = images.entry(term) {
                let is_leaf = term.node().op == Op::Var || opaque.contains(&term);
                let (operator, arguments) = Operator::of(term, is_leaf, &widths, wide)?;
                let is_held = |term: &Id| term.node().width <= FIXED_WIDTH || widths.contains(&term.node().width);
                if parts.len() > MAX_PARTS || !arguments.iter().all(is_held) {
                    return None;
                } else if is_leaf {
                    stand_ins.insert(operator.stand_in(term));
                    image.insert(operator.image(&[term]));
                    parts.push((operator, vec![term]));
                } else {
                    stack.push((term, Some((operator, arguments.clone()))));
                    stack.extend(arguments.into_iter().rev().map(|argument| (argument, None)));
                }
            }
        }
        let hypothesis = are_masks(&widths, wide);
        let (formula, values) =
            Formula::generalise(hypothesis.implies(Prop(images[&body.0])), |it| stand_ins.contains(&it));
        let key = blake3::hash(&formula.to_bytes());
        Some(Self { prover, goal, widths, parts, hypothesis, formula, values, key })
    }

    /// Whether other widths have had the same wide goal, and none has found it false or is busy proving it.
    pub fn is_worthwhile(&self) -> bool {
        self.with_met(|met| {
            met.theorem.get().is_some()
                || met.first_widths != self.widths && !std::mem::replace(&mut met.is_taken, true)
        })
    }

    fn with_met<T>(&self, work: impl FnOnce(&mut Met) -> T) -> T {
        let new = || Met { first_widths: self.widths.clone(), is_taken: false, theorem: Arc::default() };
        work(self.prover.shared_queries.goals.lock().unwrap().entry(self.key).or_insert_with(new))
    }

    /// The goal, from its wide form.
    pub fn derive(&self) -> Option<Theorem> {
        let slot = self.with_met(|met| Arc::clone(&met.theorem));
        let wide = slot.get_or_init(|| self.prove_wide()).as_ref()?;
        let masks = self.trivial("masks", self.hypothesis)?;
        let mut facts = vec![wide.at(self.values.iter().copied()), masks.at::<Id>([])];
        for (operator, values) in self.parts.iter().filter(|(operator, _)| !operator.is_logic()) {
            facts.push(self.lemma(operator)?.at(values.iter().copied()));
        }
        let mut goal = self.goal.clone().given(facts);
        goal.opaque.extend(comparisons(&goal));
        self.prover.step_within(&goal, Method::BitBlast, DEFAULT_BUDGET).ok()
    }

    fn prove_wide(&self) -> Option<Theorem> {
        let variables = self.values.iter().enumerate().map(|(number, it)| Term::variable(number, it.node().width).0);
        let statement = Prop(self.formula.substitute(&variables.collect_vec()));
        let goal = Goal::new(&format!("{}-from-its-wide-form", self.goal.name), statement);
        self.prover.step_within(&goal, Method::BitBlast, self.prover.budget / WIDE_SHOT).ok()
    }

    fn lemma(&self, operator: &Operator) -> Option<Theorem> {
        let lemmas = &self.prover.shared_queries.lemmas;
        let known = lemmas.lock().unwrap().get(operator).cloned();
        known.unwrap_or_else(|| {
            let theorem = self.trivial("wide-form", operator.lemma());
            lemmas.lock().unwrap().insert(operator.clone(), theorem.clone());
            theorem
        })
    }

    fn trivial(&self, name: &str, statement: Prop) -> Option<Theorem> {
        self.prover.step_within(&Goal::new(name, statement), Method::Trivial, DEFAULT_BUDGET).ok()
    }
}

/// The one or two widths of the view's words. The pieces of a reversal do not count.
fn varying_widths(view: &View) -> Option<Vec<u32>> {
    let operations = view.terms().iter().filter(|term| term.node().op != Op::Concat);
    let widths = operations.flat_map(|term| term.arguments()).map(|term| term.node().width);
    let widths = widths.filter(|&width| width > FIXED_WIDTH).unique().sorted().collect_vec();
    (widths.len() <= 2 && *widths.last()? <= MAX_WIDTH).then_some(widths)
}

/// Each mask is that of its width. The widths are in order, and the last needs the wide word.
fn are_masks(widths: &[u32], wide: u32) -> Prop {
    let is_mask = |&width: &u32| {
        let mask = mask(width, wide);
        // The second implies the first, which spares the solver a case for each width.
        (mask >> 1 & !mask).is_zero() & mask.equals(!(mask.all_ones() << number(width).zext(wide)))
    };
    let literal = |value: u32| Term::new(FIXED_WIDTH, value.into());
    let numbers = [literal(FIXED_WIDTH)].into_iter().chain(widths.iter().map(|&width| number(width)));
    let in_order = numbers.chain([literal(wide + 1)]).tuple_windows().map(|(less, more)| less.ult(more));
    let fills_half = mask(widths[widths.len() - 1], wide).bit(wide / 2);
    Prop::all(widths.iter().map(is_mask).chain(in_order).chain([fills_half]))
}

/// The truth values in `goal` that are made of words.
fn comparisons(goal: &Goal) -> Vec<Id> {
    let mut stack = goal.facts.iter().map(Fact::statement).chain([goal.statement]).map(Id::from).collect_vec();
    let (mut seen, mut found) = (FxHashSet::default(), Vec::new());
    while let Some(truth) = stack.pop() {
        match truth.arguments().next() {
            Some(first) if first.node().width != BOOL => found.push(truth),
            _ if seen.insert(truth) => stack.extend(truth.arguments()),
            _ => {}
        }
    }
    found
}
