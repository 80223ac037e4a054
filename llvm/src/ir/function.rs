//! Functions, their blocks and their values.

use std::ops::Range;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use soundbits_domain::Denormals;

use super::{BlockId, Detail, Flags, Intrinsic, Op, Type, ValueId};

/// A run of positions in one of a function's lists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span {
    /// The first.
    pub start: u32,
    /// One past the last.
    pub end: u32,
}

impl Span {
    /// For indexing.
    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// A function with a body.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Function {
    /// Without its `@`.
    pub name: String,
    /// The arguments, then each block's instructions in the file's order, and then the constants. Each constant is
    /// there once, and after its own operands.
    pub values: Vec<Value>,
    /// How many of the values are arguments.
    pub arguments: u32,
    /// In the file's order, so the entry is first.
    pub blocks: Vec<Block>,
    /// What the values' spans point into.
    pub operands: Vec<ValueId>,
    /// What the blocks' spans of successors and predecessors point into.
    pub edges: Vec<BlockId>,
    /// What the spans of names point into.
    pub names: String,
    /// For the values that have any.
    pub promises: FxHashMap<ValueId, Promise>,
    /// What each [`Op::Other`] is: `frem`, `atomicrmw`, `wide constant`.
    pub other_names: Vec<String>,
    /// The numbers of its [`denormals`](Self::denormals): for other formats, and for `float`.
    pub(crate) treatments: [[u8; 2]; 2],
    /// For each instruction that has debug information, in order: its file among [`Module::files`](super::Module::files),
    /// and its line.
    pub places: Vec<(ValueId, u32, u32)>,
    /// The rest, if the module was read in detail.
    pub detail: Option<Box<Detail>>,
}

/// An argument, an instruction or a constant.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Value {
    /// How it is computed.
    pub op: Op,
    /// Its type.
    pub ty: Type,
    /// Its flags.
    pub flags: Flags,
    /// In [`Function::operands`].
    pub operands: Span,
    /// Without its `%`, or its number if it has no name. Empty for a constant, where there is no value, and for the
    /// comparison that stands for an assume's `nonnull` bundle.
    pub name: Span,
}

/// A basic block.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Block {
    /// In [`Function::values`]: the phis, the others, and the one that ends the block.
    pub instructions: Span,
    /// In [`Function::edges`].
    pub successors: Span,
    /// In [`Function::edges`]: each block that leads here, once.
    pub predecessors: Span,
    /// Like a value's.
    pub name: Span,
}

/// What attributes, metadata or the data layout say of a value, in every lane. A value that breaks it is poison.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Promise {
    /// Unless there are none, it is in one of these: from a first member up to a last, perhaps wrapping.
    pub ranges: Vec<(u128, u128)>,
    /// This many low bits of the address are zero.
    pub aligned_bits: u32,
    /// The address is not null.
    pub is_non_null: bool,
    /// The float is in none of the classes of this mask of `llvm.is.fpclass`.
    pub excluded_classes: u16,
}

impl Function {
    /// The rest of a function that was read in detail.
    pub fn detail(&self) -> &Detail {
        self.detail.as_ref().expect("the module was read in detail")
    }

    /// What becomes of denormal results, and of denormal operands, in the format of this width.
    pub fn denormals(&self, width: u32) -> [Denormals; 2] {
        self.treatments[usize::from(width == 32)].map(|number| Denormals::NAMED[usize::from(number)].0)
    }

    /// The file and the line of an instruction, as in [`places`](Self::places), or else of the next one in its block that has any.
    pub fn place_of(&self, id: ValueId) -> Option<(u32, u32)> {
        let &(placed, file, line) = self.places.get(self.places.partition_point(|place| place.0 < id))?;
        (self.block_of(placed) == self.block_of(id)).then_some((file, line))
    }

    /// The value with this number.
    #[inline]
    pub fn value(&self, id: ValueId) -> &Value {
        &self.values[id.0 as usize]
    }

    /// The block with this number.
    #[inline]
    pub fn block(&self, id: BlockId) -> &Block {
        &self.blocks[id.0 as usize]
    }

    /// What the value is computed from, as its [`Op`] describes.
    #[inline]
    pub fn operands_of(&self, id: ValueId) -> &[ValueId] {
        &self.operands[self.value(id).operands.range()]
    }

    /// The value's name.
    pub fn name_of(&self, id: ValueId) -> &str {
        &self.names[self.value(id).name.range()]
    }

    /// The block's name.
    pub fn name_of_block(&self, id: BlockId) -> &str {
        &self.names[self.block(id).name.range()]
    }

    /// The arguments and the instructions: every value but the constants.
    pub fn variables(&self) -> impl DoubleEndedIterator<Item = ValueId> + ExactSizeIterator + Clone + use<> {
        (0..self.blocks.last().map_or(self.arguments, |block| block.instructions.end)).map(ValueId)
    }

    /// Whether it is one of the [`variables`](Self::variables).
    pub fn is_variable(&self, id: ValueId) -> bool {
        (id.0 as usize) < self.variables().len()
    }

    /// The block that holds an instruction.
    pub fn block_of(&self, id: ValueId) -> BlockId {
        BlockId(self.blocks.partition_point(|block| block.instructions.end <= id.0) as u32)
    }

    /// Whether an attribute or metadata, on the value or on an intrinsic's argument, can make it poison.
    pub fn has_promise(&self, id: ValueId) -> bool {
        self.value(id).flags.contains(Flags::PROMISED_ARGUMENTS) || self.promises.contains_key(&id)
    }

    /// If the value is a field of a `*.with.overflow`: that intrinsic, and the field's index.
    pub fn overflow_field(&self, id: ValueId) -> Option<(Intrinsic, u128)> {
        let (Op::ExtractValue, &[pair, index]) = (self.value(id).op, self.operands_of(id)) else { return None };
        match (self.value(pair).op, self.value(index).op) {
            // No other of the intrinsics gives a struct.
            (Op::Intrinsic(op), Op::Constant(index)) => Some((op, index)),
            _ => None,
        }
    }

    /// The block's instructions, in order.
    #[inline]
    pub fn instructions(&self, id: BlockId) -> impl DoubleEndedIterator<Item = ValueId> + Clone + use<> {
        let Span { start, end } = self.block(id).instructions;
        (start..end).map(ValueId)
    }

    /// The instruction that ends the block.
    #[inline]
    pub fn terminator(&self, id: BlockId) -> ValueId {
        ValueId(self.block(id).instructions.end - 1)
    }

    /// Where the block leads, as its terminator's [`Op`] describes.
    #[inline]
    pub fn successors(&self, id: BlockId) -> &[BlockId] {
        &self.edges[self.block(id).successors.range()]
    }

    /// Each block that leads to this one, once.
    #[inline]
    pub fn predecessors(&self, id: BlockId) -> &[BlockId] {
        &self.edges[self.block(id).predecessors.range()]
    }
}
