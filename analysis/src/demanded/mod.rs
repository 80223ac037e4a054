//! Which bits of each value matter: a backward fixed point over the `demanded-bits` rules.

mod operands;
mod questions;

use soundbits_domain::{Bits128, Word};

use crate::Facts;
use operands::{ALL, Needs};
use soundbits_llvm::ir::{BlockId, Flags, Function, Intrinsic, Op, ValueId};
use soundbits_llvm::meaning::is_division;

/// The bits that matter in each of a function's values.
///
/// Take a run with no undefined behaviour. Remove the poison flags of each instruction that
/// [`drops_flags`](Self::drops_flags). Then flip any bits that are not demanded, in any values at once, as their users
/// read them. The function takes the same branches, has no undefined behaviour, and returns, stores and passes to calls
/// the same values, except that what was poison may now be anything.
#[derive(Clone, Debug, Default)]
pub struct Demands {
    states: Vec<State>,
}

#[derive(Clone, Copy, Debug, Default)]
struct State {
    /// For every lane. It may have ones above the width. A `*.with.overflow` has its first field's, or else [`ALL`].
    mask: u128,
    /// Whether the value bears on anything, if only by being poison.
    is_used: bool,
    drops_flags: bool,
    /// Whether its operands' demands follow from the present mask.
    is_current: bool,
}

impl Demands {
    /// The demanded bits of an argument or an instruction, in any lane.
    /// `None` unless it is an integer of up to 128 bits.
    pub fn of(&self, function: &Function, id: ValueId) -> Option<Bits128> {
        Some(Bits128::from_u128(function.value(id).ty.integer_width()?, self.mask(id)))
    }

    /// Whether a change to its operands' other bits could break one of the instruction's poison flags.
    pub fn drops_flags(&self, id: ValueId) -> bool {
        self.states[id.0 as usize].drops_flags
    }

    /// A constant cannot change, so all its bits stay.
    pub(crate) fn mask(&self, id: ValueId) -> u128 {
        self.states.get(id.0 as usize).map_or(ALL, |state| state.mask)
    }
}

/// Finds the demanded bits. A value is visited once, and again for each bit that a loop adds to its demand.
pub fn demanded_bits(function: &Function, facts: &Facts) -> Demands {
    let states = vec![State::default(); function.variables().len()];
    let mut walk = Walk { function, facts, states, stale: Vec::new() };
    for &block in facts.order().iter().rev() {
        for id in function.instructions(block).rev() {
            walk.visit(id, Some(block));
        }
    }
    while let Some(id) = walk.stale.pop() {
        walk.visit(id, None);
    }
    Demands { states: walk.states }
}

struct Walk<'a> {
    function: &'a Function,
    facts: &'a Facts,
    states: Vec<State>,
    /// Values whose demand has grown since they were visited.
    stale: Vec<ValueId>,
}

impl Walk<'_> {
    fn visit(&mut self, id: ValueId, block: Option<BlockId>) {
        let (function, state) = (self.function, &mut self.states[id.0 as usize]);
        let value = function.value(id);
        state.is_current = true;
        if !state.is_used && !has_effect(value.op, value.flags) {
            return;
        }
        let (mask, operands) = (state.mask, function.operands_of(id));
        if value.op == Op::Phi {
            let block = block.unwrap_or_else(|| function.block_of(id));
            for (&operand, &from) in operands.iter().zip(function.predecessors(block)) {
                if self.facts.is_reachable(from) {
                    self.demand(operand, mask);
                }
            }
        } else {
            let Needs { masks, drops_flags } = operands::needs(function, self.facts, id, mask);
            state.drops_flags = drops_flags;
            for (index, &operand) in operands.iter().enumerate() {
                self.demand(operand, masks.get(index).copied().unwrap_or(ALL));
            }
        }
    }

    #[inline]
    fn demand(&mut self, id: ValueId, mask: u128) {
        let Some(state) = self.states.get_mut(id.0 as usize) else { return };
        if state.is_current && (!state.is_used || mask & !state.mask != 0) {
            state.is_current = false;
            self.stale.push(id);
        }
        state.is_used = true;
        state.mask |= mask;
    }
}

/// Whether the instruction's operands matter even if nothing uses it.
pub(crate) fn has_effect(op: Op, flags: Flags) -> bool {
    let is_pure = match op {
        Op::Binary(op) => !is_division(op),
        Op::Intrinsic(op) => !matches!(op, Intrinsic::Assume | Intrinsic::AssumeAligned),
        Op::Compare(_) | Op::Cast(_) | Op::Float(_) | Op::Select | Op::Phi | Op::Freeze | Op::Offset => true,
        Op::ExtractValue | Op::InsertValue | Op::ExtractElement | Op::InsertElement | Op::Shuffle => true,
        _ => false,
    };
    !is_pure || flags.intersects(Flags::NOUNDEF | Flags::PROMISED_ARGUMENTS)
}
