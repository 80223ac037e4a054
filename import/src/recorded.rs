//! The terms of one symbolic run, kept so that the code need not be interpreted again.

use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashSet;
use soundbits_domain::Packed;
use soundbits_kernel::term::{Id, Op, Prop, Term};
use soundbits_verify::Rule;
use soundbits_verify::rule::program::{Callee, FIRST_CHOICE, Terms};

/// They are built again in the order in which they were made, which tells a search the order of the code.
pub struct Recorded {
    /// Each operator, width and immediate, with the positions of its arguments.
    nodes: Vec<(Op, u32, u64, [u32; 3])>,
    /// The words of each result, and its width.
    results: Vec<(Vec<usize>, u32)>,
    conditions: Vec<usize>,
    bounds: Vec<(usize, String)>,
    choices: Vec<usize>,
    callees: Vec<RecordedCallee>,
}

struct RecordedCallee {
    rule: Arc<Rule>,
    operands: Vec<usize>,
    results: Vec<usize>,
    is_reached: usize,
    conditions: Vec<usize>,
    first_choice: usize,
}

fn ids<T: Copy + Into<Id>>(terms: &[T]) -> impl Iterator<Item = Id> {
    terms.iter().map(|&term| term.into())
}

/// All that a run's terms are made of, oldest first.
pub fn in_order(Terms { result, conditions, bounds, choices, callees }: &Terms<Vec<Packed<Term>>>) -> Vec<Id> {
    let mut pending = Vec::from_iter(result.iter().flat_map(|it| ids(&it.words)).chain(ids(conditions)));
    pending.extend(bounds.iter().map(|bound| bound.0.0).chain(ids(choices)));
    for Callee { operands, results, is_reached, conditions, .. } in callees {
        pending.extend(ids(operands).chain(ids(results)).chain(ids(conditions)).chain([is_reached.0]));
    }
    let mut seen = FxHashSet::default();
    while let Some(term) = pending.pop() {
        if seen.insert(term) {
            pending.extend(term.arguments());
        }
    }
    seen.into_iter().sorted_unstable().collect()
}

impl Recorded {
    /// The operands' words are the first variables, and the arbitrary values start at [`FIRST_CHOICE`].
    pub fn of(terms @ Terms { result, conditions, bounds, choices, callees }: &Terms<Vec<Packed<Term>>>) -> Self {
        let order = in_order(terms);
        let position = |term: Id| order.binary_search(&term).expect("it was seen");
        let node = |&term: &Id| {
            let (node, mut arguments) = (term.node(), term.arguments().map(position));
            (node.op, node.width, node.immediate, [(); 3].map(|()| arguments.next().unwrap_or(0) as u32))
        };
        let callee = |callee: &Callee| RecordedCallee {
            rule: Arc::clone(&callee.rule),
            operands: ids(&callee.operands).map(position).collect(),
            results: ids(&callee.results).map(position).collect(),
            is_reached: position(callee.is_reached.0),
            conditions: ids(&callee.conditions).map(position).collect(),
            first_choice: callee.first_choice,
        };
        Self {
            nodes: order.iter().map(node).collect(),
            results: result.iter().map(|it| (ids(&it.words).map(position).collect(), it.width)).collect(),
            conditions: ids(conditions).map(position).collect(),
            bounds: bounds.iter().map(|(ends, what)| (position(ends.0), what.clone())).collect(),
            choices: ids(choices).map(position).collect(),
            callees: callees.iter().map(callee).collect(),
        }
    }

    pub fn has_bounds(&self) -> bool {
        !self.bounds.is_empty()
    }

    /// For these operands, and with the arbitrary values from `first_choice` on.
    pub fn replay(&self, operands: &[Packed<Term>], first_choice: usize) -> Terms<Vec<Packed<Term>>> {
        let (words, mut built) = (operands.iter().flat_map(|it| ids(&it.words)).collect_vec(), Vec::<Id>::new());
        for &(op, width, immediate, arguments) in &self.nodes {
            built.push(match (op, (immediate as usize).checked_sub(FIRST_CHOICE)) {
                (Op::Var, Some(choice)) => Term::variable(first_choice + choice, width).0,
                (Op::Var, None) => words[immediate as usize],
                (Op::Const, _) => Id::new(op, width, immediate, &[]),
                _ => Id::new(op, width, immediate, &arguments.map(|at| built[at as usize])[..op.arity()]),
            });
        }
        let terms = |positions: &[usize]| positions.iter().map(|&at| Term(built[at])).collect_vec();
        let truths = |positions: &[usize]| positions.iter().map(|&at| Prop(built[at])).collect_vec();
        let result = |(words, width): &(Vec<usize>, u32)| Packed {
            words: terms(words).into_iter().collect(),
            width: *width,
            witness: None,
        };
        let callee = |callee: &RecordedCallee| Callee {
            rule: Arc::clone(&callee.rule),
            operands: terms(&callee.operands),
            results: terms(&callee.results),
            is_reached: Prop(built[callee.is_reached]),
            conditions: truths(&callee.conditions),
            first_choice: callee.first_choice + first_choice - FIRST_CHOICE,
        };
        Terms {
            result: self.results.iter().map(result).collect(),
            conditions: truths(&self.conditions),
            bounds: self.bounds.iter().map(|(at, what)| (Prop(built[*at]), what.clone())).collect(),
            choices: truths(&self.choices),
            callees: self.callees.iter().map(callee).collect(),
        }
    }
}
