//! What holds on every edge into a block holds in it, even if no one condition dominates it.

use super::Lowering;
use super::control::Exit;
use crate::engine::graph::{Kind, NodeId};
use soundbits_llvm::ir::{BlockId, ValueId};

/// Only this many of the latest changes to the scope are looked at.
const RECENT_CHANGES: usize = 32;

/// The values that every edge so far has refined.
pub struct Merge {
    edges: u32,
    /// With an edge and the value's node on it, for each.
    values: Vec<(ValueId, Vec<NodeId>)>,
}

impl Lowering<'_> {
    /// Whether what holds on this edge may be of use, given the other edges so far.
    pub(super) fn may_merge(&self, exit: Exit) -> bool {
        self.merges.get(&exit.to).is_none_or(|merge| !merge.values.is_empty())
    }

    /// The edge's conditions are in scope.
    pub(super) fn note_for_merge(&mut self, exit: Exit, edge: NodeId) {
        let recent = || self.scope.recently_changed().take(RECENT_CHANGES);
        let mut merge = self.merges.remove(&exit.to).unwrap_or_else(|| {
            let is_useful = |&value: &ValueId| {
                self.usage[value.0 as usize].count > 1
                    && self.width_of(value).is_some_and(|width| width > 1)
                    && self.comes_before(value, exit.to)
            };
            let mut values: Vec<_> = recent().filter(is_useful).map(|value| (value, Vec::new())).collect();
            values.sort_unstable();
            values.dedup();
            Merge { edges: 0, values }
        });
        merge.edges += 1;
        merge.values.retain(|(value, _)| recent().any(|changed| changed == *value));
        merge.values.iter_mut().for_each(|(value, incoming)| incoming.extend([edge, self.scope.node(*value)]));
        self.merges.insert(exit.to, merge);
    }

    /// `entries` is the number of edges from outside. In an irreducible loop, some are still to come.
    pub(super) fn merge_conditions(&mut self, block: BlockId, entries: u32) {
        let Some(merge) = self.merges.remove(&block).filter(|merge| merge.edges == entries) else { return };
        self.site = self.function.terminator(self.function.predecessors(block)[0]);
        for (value, mut operands) in merge.values {
            let before = self.scope.node(value);
            if !operands.chunks_exact(2).any(|incoming| incoming[1] == before) {
                operands.insert(0, before);
                let node = self.node(Kind::Phi { is_counter: false }, value, &operands);
                self.scope.refine(value, node);
            }
        }
    }
}
