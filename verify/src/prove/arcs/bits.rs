//! The part of a goal that a circuit is to see.

use std::cell::RefCell;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use soundbits_domain::{Boolean, Word};
use soundbits_kernel::term::{Formula, Id, Op, Prop, Term};
use soundbits_kernel::{Fact, Failure, Method};

use crate::prove::facts::Facts;
use crate::prove::goal::{Goal, Stuck, as_it_stands};
use crate::prove::prover::LINEAR_SHOT;
use crate::prove::view::View;

#[derive(Default)]
pub struct Circuits {
    /// Values of variables and hidden terms that broke a goal. Most wrong guesses break at one of these.
    points: RefCell<Vec<FxHashMap<Id, u128>>>,
}

impl Circuits {
    /// Proves `goal` for any values of the `hidden` terms.
    pub fn prove(&self, facts: &Facts, goal: Goal, hidden: &[Id]) -> Result<Fact, Stuck> {
        let open = || Stuck::Open(super::NOT_ON_ARC.into());
        let is_plain = goal.opaque.is_empty();
        let goal = goal.hiding(hidden.iter().copied());
        if self.is_broken(&goal) {
            return Err(open());
        }
        let point = if is_plain {
            let (general, values) = with_variables_for(goal.statement, hidden, &facts.inputs);
            match facts.plainly(Goal::new(&goal.name, general)) {
                Ok(theorem) => return Ok(theorem.at(values)),
                Err(Stuck::False(model)) => Some(values.into_iter().zip(model).collect()),
                Err(Stuck::Open(_)) => None,
            }
        } else {
            match facts.prover.step_within(&goal.hiding_products(), Method::BitBlast, facts.prover.budget / LINEAR_SHOT)
            {
                Ok(theorem) => return Ok(as_it_stands(&theorem)),
                Err(Failure::Model(model)) => Some(model),
                Err(Failure::Unknown(_)) => None,
            }
        };
        self.points.borrow_mut().extend(point);
        Err(open())
    }

    fn is_broken(&self, goal: &Goal) -> bool {
        let holds = Prop::all(goal.facts.iter().map(Fact::statement)).implies(goal.statement);
        let (formula, leaves) = Formula::generalise(holds, |term| goal.opaque.contains(&term));
        let breaks = |point: &FxHashMap<Id, u128>| {
            formula.eval(&leaves.iter().map(|leaf| point.get(leaf).copied().unwrap_or(0)).collect_vec()) == 0
        };
        self.points.borrow().iter().any(breaks)
    }
}

/// The `statement` with a variable for each of the `terms`, and the values of all variables that give it back.
///
/// The lemmas expect factors to come in the order of the operands, and before the `inputs`, which keep their numbers.
fn with_variables_for(statement: Prop, terms: &[Id], inputs: &FxHashSet<Id>) -> (Prop, Vec<Id>) {
    let (formula, leaves) = Formula::generalise(statement, |term| terms.contains(&term));
    let factors = View::new(View::new([statement], terms).nonlinear().map(Prop), terms);
    let is_in_factor = |leaf: Id| factors.terms().iter().any(|term| term.arguments().contains(&leaf));
    let number = |variable: Id| variable.node().immediate as usize;
    let oldest = |leaf: Id| View::new([Prop(leaf)], &[]).with_ops(&[Op::Var]).map(number).min();
    let others = leaves.iter().copied().filter(|leaf| !inputs.contains(leaf));
    let free = (0..).filter(|&free| inputs.iter().all(|&input| number(input) != free));
    let others = others.sorted_by_cached_key(|&leaf| (!is_in_factor(leaf), oldest(leaf))).zip(free);
    let numbers = FxHashMap::from_iter(others.chain(inputs.iter().map(|&input| (input, number(input)))));
    let mut values = vec![Term::new(1, 0).0; numbers.values().max().map_or(0, |last| last + 1)];
    numbers.iter().for_each(|(&leaf, &number)| values[number] = leaf);
    let variables = leaves.iter().map(|leaf| Term::variable(numbers[leaf], leaf.node().width).0).collect_vec();
    (Prop(formula.substitute(&variables)), values)
}
