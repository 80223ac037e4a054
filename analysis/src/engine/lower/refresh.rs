//! Carries a condition forward, to values that were computed before it from those that it is about.

use super::Lowering;
use crate::engine::graph::{Kind, NodeId};
use crate::engine::operation::Operation;
use soundbits_llvm::ir::{Op, ValueId};

/// How many operations lie at most between the condition's value and the one that gains from it.
const FORWARD_STEPS: u32 = 4;

impl Lowering<'_> {
    /// The node for `value` here, with all that has been learnt about its operands.
    #[inline]
    pub(super) fn refreshed(&mut self, value: ValueId) -> NodeId {
        self.refresh(value, FORWARD_STEPS);
        self.scope.node(value)
    }

    fn refresh(&mut self, value: ValueId, steps: u32) {
        if steps == 0 || !self.scope.has_learnt_since(value) || self.is_constant(value) || !self.has_node(value) {
            return;
        }
        match self.function.value(value).op {
            Op::Binary(_) | Op::Cast(_) | Op::Compare(_) | Op::Float(_) | Op::Intrinsic(_) => {}
            Op::Select | Op::ExtractValue if self.width_of(value).is_some() => {}
            _ => return,
        }
        let operands = match (self.function.value(value).op, self.function.operands_of(value)) {
            (Op::ExtractValue, &[call, _]) if self.checked_operation(call).is_some() => self.function.operands_of(call),
            (_, operands) => operands,
        };
        operands.iter().for_each(|&operand| self.refresh(operand, steps - 1));
        if operands.iter().any(|&operand| self.scope.is_newer(operand, value)) {
            self.recompute(value);
        }
    }

    /// Gives `value` another node, from those of its operands here.
    pub(super) fn recompute(&mut self, value: ValueId) {
        let known = self.scope.node(value);
        let again = match self.function.value(value).op {
            _ if known == NodeId::UNKNOWN => None,
            // Learning its condition again would refresh other selects, and so on.
            Op::Select => {
                Some(self.on_operands(Kind::Apply(Operation::Select), value, self.function.operands_of(value)))
            }
            _ => self.instruction(value),
        };
        if let Some(again) = again {
            let again = self.with_fast_math(value, again);
            let both = self.apply(Operation::MEET, value, &[known, again]);
            self.scope.refine(value, both);
            self.scope.mark_current(value);
        }
    }
}
