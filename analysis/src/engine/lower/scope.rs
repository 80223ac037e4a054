//! What is known at one place in a function, in a form that can be wound back to a place that dominates it.

use crate::engine::graph::NodeId;
use soundbits_llvm::ir::{Predicate, ValueId};

const NONE: u32 = u32::MAX;
/// Only a value's latest comparisons are looked at.
const RECALLED_RELATIONS: usize = 8;

pub struct Scope {
    values: Vec<Known>,
    relations: Vec<Relation>,
    /// What each change replaced.
    changes: Vec<(ValueId, Known)>,
    /// Counts the refinements, those that were wound back too.
    clock: u32,
}

#[derive(Clone, Copy)]
struct Known {
    node: NodeId,
    latest_relation: u32,
    refined_at: u32,
    /// Its node takes account of its operands' nodes as they were then.
    current_at: u32,
}

struct Relation {
    predicate: Predicate,
    other: ValueId,
    previous: u32,
}

/// A place to wind back to.
#[derive(Clone, Copy)]
pub struct Mark {
    changes: usize,
    relations: usize,
}

impl Scope {
    pub fn new(values: usize) -> Self {
        let undefined = Known { node: NodeId::EMPTY, latest_relation: NONE, refined_at: 0, current_at: 0 };
        Self { values: vec![undefined; values], relations: Vec::new(), changes: Vec::new(), clock: 0 }
    }

    /// The node that says most about `value` here.
    #[inline]
    pub fn node(&self, value: ValueId) -> NodeId {
        self.values[value.0 as usize].node
    }

    #[inline]
    pub fn define(&mut self, value: ValueId, node: NodeId) {
        self.values[value.0 as usize].node = node;
        self.mark_current(value);
    }

    /// The value was defined or refined just now, so the change is wound back with that one.
    #[inline]
    pub fn mark_current(&mut self, value: ValueId) {
        self.values[value.0 as usize].current_at = self.clock;
    }

    /// Whether anything at all has been refined since the value's node was current.
    #[inline]
    pub fn has_learnt_since(&self, value: ValueId) -> bool {
        self.values[value.0 as usize].current_at < self.clock
    }

    /// Whether `operand` has been refined since the node of `value` was current.
    #[inline]
    pub fn is_newer(&self, operand: ValueId, value: ValueId) -> bool {
        self.values[operand.0 as usize].refined_at > self.values[value.0 as usize].current_at
    }

    #[inline]
    pub fn refine(&mut self, value: ValueId, node: NodeId) {
        let known = &mut self.values[value.0 as usize];
        self.changes.push((value, *known));
        self.clock += 1;
        (known.node, known.refined_at) = (node, self.clock);
    }

    /// Notes that `value` compares so with `other`, and that neither is poison.
    pub fn relate(&mut self, value: ValueId, predicate: Predicate, other: ValueId) {
        let known = &mut self.values[value.0 as usize];
        self.changes.push((value, *known));
        let previous = std::mem::replace(&mut known.latest_relation, self.relations.len() as u32);
        self.relations.push(Relation { predicate, other, previous });
    }

    /// How `value` compares with others, latest first.
    pub fn relations(&self, value: ValueId) -> impl Iterator<Item = (Predicate, ValueId)> {
        let latest = self.relations.get(self.values[value.0 as usize].latest_relation as usize);
        let all = std::iter::successors(latest, |relation| self.relations.get(relation.previous as usize));
        all.take(RECALLED_RELATIONS).map(|relation| (relation.predicate, relation.other))
    }

    #[inline]
    pub fn mark(&self) -> Mark {
        Mark { changes: self.changes.len(), relations: self.relations.len() }
    }

    /// The values that have been refined since `mark`, with their nodes.
    pub fn refined_since(&self, mark: Mark) -> Vec<(ValueId, NodeId)> {
        let mut refined: Vec<_> = self.changes[mark.changes..].iter().map(|&(id, _)| (id, self.node(id))).collect();
        refined.sort_unstable();
        refined.dedup();
        refined
    }

    /// The values that were refined or compared, latest first.
    pub fn recently_changed(&self) -> impl Iterator<Item = ValueId> {
        self.changes.iter().rev().map(|&(value, _)| value)
    }

    #[inline]
    pub fn rewind(&mut self, mark: Mark) {
        for (value, known) in self.changes.drain(mark.changes..).rev() {
            self.values[value.0 as usize] = known;
        }
        self.relations.truncate(mark.relations);
    }
}
