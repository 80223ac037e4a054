//! What the analysis found in one function.

use soundbits_domain::{Bits128, KnownBits};

use crate::Fact;
use crate::engine::{Definedness, Given, Scalar};
use soundbits_llvm::ir::{BlockId, ValueId};

/// The facts about the values of one function.
#[derive(Clone, Default)]
pub struct Facts {
    /// Each fact once.
    pub(crate) table: Vec<Scalar>,
    /// For each value, its position in the table.
    pub(crate) values: Vec<u32>,
    /// Likewise for each of [`Function::operands`](soundbits_llvm::ir::Function::operands).
    pub(crate) uses: Vec<u32>,
    /// Where each value's operands start among those.
    pub(crate) first_use: Vec<u32>,
    pub(crate) given: Given,
    pub(crate) understood: Vec<bool>,
    pub(crate) definedness: Vec<Definedness>,
    pub(crate) reachable: Vec<bool>,
    pub(crate) order: Vec<BlockId>,
}

impl Facts {
    /// The fact at the definition. It may rest on an assume that is sure to follow.
    #[inline]
    pub fn of(&self, value: ValueId) -> Fact {
        self.table[self.values[value.0 as usize] as usize].expand()
    }

    /// The fact about an operand where `value` uses it, with the conditions that hold there.
    #[inline]
    pub fn of_operand(&self, value: ValueId, index: usize) -> Fact {
        self.at_use(value, index).expand()
    }

    /// The known bits of [`of_operand`](Self::of_operand), if it is an integer's.
    #[inline]
    pub fn bits_of_operand(&self, value: ValueId, index: usize) -> Option<KnownBits<Bits128>> {
        self.at_use(value, index).bits()
    }

    #[inline]
    fn at_use(&self, value: ValueId, index: usize) -> &Scalar {
        &self.table[self.uses[self.first_use[value.0 as usize] as usize + index] as usize]
    }

    /// Whether the analysis looks into the operation. It does not for a call or a load, say.
    pub fn is_understood(&self, value: ValueId) -> bool {
        self.understood[value.0 as usize]
    }

    /// Whether some run may get to the block.
    #[inline]
    pub fn is_reachable(&self, block: BlockId) -> bool {
        self.reachable[block.0 as usize]
    }

    /// Whether two uses of the value may see different bits.
    #[inline]
    pub fn may_be_undef(&self, value: ValueId) -> bool {
        self.definedness[value.0 as usize].contains(Definedness::MAY_BE_UNDEF)
    }

    /// Whether the value, or a lane of it, may be poison.
    #[inline]
    pub fn may_be_poison(&self, value: ValueId) -> bool {
        self.definedness[value.0 as usize].contains(Definedness::MAY_BE_POISON)
    }

    /// The reachable blocks, each after those that dominate it.
    pub fn order(&self) -> &[BlockId] {
        &self.order
    }
}
