//! Carries a condition forward, to values that were computed before it from those that it is about.

use super::Lowering;
use crate::engine::graph::NodeId;
use crate::engine::operation::Operation;
use soundbits_llvm::ir::{Intrinsic, Op, ValueId};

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
        use Intrinsic::{Smax, Smin, Umax, Umin};
        if steps == 0
            || !self.scope.has_learnt_since(value)
            || !matches!(
                self.function.value(value).op,
                Op::Binary(_) | Op::Cast(_) | Op::Compare(_) | Op::Intrinsic(Umin | Umax | Smin | Smax)
            )
            || self.is_constant(value)
            || self.width_of(value).is_none()
        {
            return;
        }
        let operands = self.function.operands_of(value);
        operands.iter().for_each(|&operand| self.refresh(operand, steps - 1));
        if operands.iter().any(|&operand| self.scope.is_newer(operand, value)) {
            self.recompute(value);
        }
    }

    /// Gives `value` another node, from those of its operands here.
    pub(super) fn recompute(&mut self, value: ValueId) {
        let known = self.scope.node(value);
        if known != NodeId::UNKNOWN
            && let Some(again) = self.instruction(value)
        {
            let both = self.apply(Operation::MEET, value, &[known, again]);
            self.scope.refine(value, both);
            self.scope.mark_current(value);
        }
    }
}
