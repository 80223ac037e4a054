//! Splits a goal that is too much for the solver: by the rule's branches, and then by the amount of a shift or the bits
//! of its result.

use std::collections::BTreeSet;

use soundbits_domain::{Boolean, Word};
use soundbits_kernel::term::{Id, Op, Prop, Term};
use soundbits_kernel::{Failure, Method, Theorem};

use crate::prove::goal::{Goal, as_it_stands};
use crate::prove::prover::Prover;
use crate::prove::view::literal;

/// The branches that one path is split on.
const MOST_TURNS: usize = 3;
/// A loop has more shifts, and to fix one of them gains nothing.
const MOST_AMOUNTS: usize = 4;
const BITS_PER_CASE: u32 = 8;
/// A case gets this much less budget.
const CASE_SHOT: u32 = 4;

/// A case that was not proved, and why.
pub struct Open {
    pub case: Prop,
    pub failure: Failure,
}

/// Proves `goal`, which ends in this `conclusion`, a case at a time.
pub fn prove(prover: &Prover, goal: &Goal, conclusion: Prop) -> Result<Theorem, Open> {
    let attempt = |case: Prop| {
        let part = Goal { statement: case.implies(goal.statement), ..goal.clone() };
        let theorem = prover.step_within(&part, Method::BitBlast, prover.budget / CASE_SHOT);
        theorem.map(|theorem| as_it_stands(&theorem)).map_err(|failure| Open { case, failure })
    };
    let gave_up = |case| Open { case, failure: Failure::Unknown(String::new()) };
    // The cases need only be seen to cover a wrong result.
    let words = conclusion.0.arguments().filter(|word| conclusion.0.node().op == Op::Eq && word.node().op != Op::Const);
    let (mut facts, mut hidden) = (Vec::new(), Vec::from_iter(words));
    for path in paths(conclusion.0, Vec::new()) {
        let (on_path, amount) = (Prop::all(path.iter().copied()), amount_on(conclusion.0, &path));
        hidden.extend(path.iter().flat_map(|turn| turn.0.arguments()).chain(amount.map(Id::from)));
        let cases = amount.map_or_else(|| wrong_pieces(conclusion), each_value);
        match if path.is_empty() { Err(gave_up(on_path)) } else { attempt(on_path) } {
            Ok(fact) => facts.push(fact),
            Err(open) if matches!(open.failure, Failure::Model(_)) || cases.is_empty() => return Err(open),
            Err(_) => {
                for case in cases {
                    facts.push(attempt(on_path & case)?);
                }
            }
        }
    }
    let all = Goal::new(&goal.name, goal.statement).given(facts).hiding(hidden).hiding_products();
    prover.step_within(&all, Method::BitBlast, prover.budget / CASE_SHOT).map_err(|_| gave_up(Prop::constant(true)))
}

/// The amount of the first shift on the path, if it is not fixed and there are few shifts.
fn amount_on(root: Id, path: &[Prop]) -> Option<Term> {
    let (mut pending, mut amounts) = (BTreeSet::from([root]), BTreeSet::new());
    while let Some(term) = pending.pop_last() {
        match (term.node().op, Vec::from_iter(term.arguments())) {
            (Op::Ite, parts) if path.contains(&Prop(parts[0])) => _ = pending.insert(parts[1]),
            (Op::Ite, parts) if path.contains(&!Prop(parts[0])) => _ = pending.insert(parts[2]),
            (op, parts) => {
                let is_shift = matches!(op, Op::Shl | Op::LShr | Op::AShr) && literal(parts[1]).is_none();
                amounts.extend(is_shift.then(|| parts[1]));
                pending.extend(parts);
            }
        }
    }
    amounts.first().filter(|_| amounts.len() <= MOST_AMOUNTS).map(|&amount| Term(amount))
}

fn each_value(amount: Term) -> Vec<Prop> {
    let width = u64::from(amount.width());
    (0..width).map(|value| amount.equals(amount.constant(value))).chain([amount.constant(width).ule(amount)]).collect()
}

/// The ways to go on from `taken`, by the outermost choices between words.
fn paths(root: Id, taken: Vec<Prop>) -> Vec<Vec<Prop>> {
    let mut pending = BTreeSet::from([root]);
    while let Some(term) = pending.pop_last().filter(|_| taken.len() < MOST_TURNS) {
        match (term.node().op, Vec::from_iter(term.arguments())) {
            (Op::Ite, parts) if taken.contains(&Prop(parts[0])) => _ = pending.insert(parts[1]),
            (Op::Ite, parts) if taken.contains(&!Prop(parts[0])) => _ = pending.insert(parts[2]),
            (Op::Ite, parts) => {
                let ways = [Prop(parts[0]), !Prop(parts[0])].map(|turn| paths(root, [&taken[..], &[turn]].concat()));
                return ways.concat();
            }
            (Op::And | Op::Or | Op::Xor | Op::Not | Op::Eq | Op::Result, parts) => pending.extend(parts),
            _ => {}
        }
    }
    vec![taken]
}

/// If the conclusion is that a word of wrong bits is zero: for each piece of that word, that it is not.
fn wrong_pieces(conclusion: Prop) -> Vec<Prop> {
    let word = conclusion.0.arguments().next().filter(|_| conclusion.0.node().op == Op::Eq).map(Term);
    let Some(wrong) = word.filter(|word| word.is_zero() == conclusion && word.width() > BITS_PER_CASE) else {
        return Vec::new();
    };
    let starts = (0..wrong.width()).step_by(BITS_PER_CASE as usize);
    starts.map(|low| !wrong.extract(low, BITS_PER_CASE.min(wrong.width() - low)).is_zero()).collect()
}
