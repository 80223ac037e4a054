//! Converts one function: its blocks, then its arguments and instructions, and then the constants that those use.

use std::iter::successors;

use rustc_hash::FxHashMap;
use soundbits_domain::Denormals;

use super::api::Value;
use super::codes::{opcode, place};
use super::names::Namer;
use super::shared::Shared;
use crate::ir::{self, Block, BlockId, Flags, Function, Op, Promise, Scalar, Span, Type, ValueId};

/// A value whose operands are still LLVM's.
pub struct Draft {
    pub op: Op,
    pub ty: Type,
    pub flags: Flags,
    pub operands: Vec<Value>,
    pub promise: Promise,
}

impl Draft {
    pub fn new(op: Op, ty: Type, operands: impl IntoIterator<Item = Value>) -> Self {
        Self { op, ty, flags: Flags::empty(), operands: operands.into_iter().collect(), promise: Promise::default() }
    }
}

/// The state of one function's conversion.
pub struct Converter<'a> {
    pub module: &'a mut Shared,
    /// Whether an object may lie at address zero.
    pub null_is_valid: bool,
    /// Whether floats may be rounded in another way than to the nearest.
    pub is_strict: bool,
    /// What every instruction that gives a float is taken to have.
    pub float_flags: Flags,
    function: Function,
    ids: FxHashMap<Value, ValueId>,
    block_ids: FxHashMap<Value, BlockId>,
    /// The operands that may not have a number yet, each with its position in the function's list.
    unresolved: Vec<(u32, Value)>,
    /// Types that differ to LLVM may be one here, and their constants then are too.
    plain_constants: FxHashMap<(Op, Type), ValueId>,
    namer: Namer,
}

impl<'a> Converter<'a> {
    pub fn convert(module: &'a mut Shared, source: Value) -> Function {
        let has = |kind| source.attribute(place::FUNCTION, kind).is_some();
        let is_strict = has(module.attributes.strictfp);
        let id = module.globals.id(source).expect("every function is listed");
        let function = Function {
            name: module.globals.list[id.0 as usize].name.clone(),
            arguments: source.parameter_count(),
            treatments: treatments(source, has(module.attributes.denormal_fpenv)),
            ..Function::default()
        };
        let blocks: Vec<Value> = successors(source.first_block(), |block| block.next_block()).collect();
        let mut converter = Self {
            null_is_valid: has(module.attributes.null_pointer_is_valid),
            is_strict,
            float_flags: super::instruction::float_flags(source),
            module,
            function,
            ids: FxHashMap::default(),
            block_ids: blocks.iter().copied().zip((0..).map(BlockId)).collect(),
            unresolved: Vec::new(),
            plain_constants: FxHashMap::default(),
            namer: Namer::default(),
        };
        converter.function.detail = converter.module.is_detailed.then(|| Box::new(converter.detail(source)));
        converter.add_edges(&blocks);
        converter.add_arguments(source);
        (0..).map(BlockId).zip(blocks).for_each(|(id, block)| converter.add_instructions(id, block));
        for (position, operand) in std::mem::take(&mut converter.unresolved) {
            converter.function.operands[position as usize] = converter.resolve(operand);
        }
        converter.function
    }

    fn add_edges(&mut self, blocks: &[Value]) {
        let Function { edges, blocks: converted, .. } = &mut self.function;
        let mut reversed = Vec::new();
        for (id, block) in (0..).map(BlockId).zip(blocks) {
            let (terminator, start) = (block.terminator(), edges.len());
            edges.extend((0..terminator.successor_count()).map(|index| self.block_ids[&terminator.successor(index)]));
            reversed.extend(edges[start..].iter().map(|&successor| (successor, id)));
            converted.push(Block { successors: span(start, edges.len()), ..Block::default() });
        }
        reversed.sort_unstable();
        reversed.dedup();
        for incoming in reversed.chunk_by(|a, b| a.0 == b.0) {
            converted[incoming[0].0.0 as usize].predecessors = span(edges.len(), edges.len() + incoming.len());
            edges.extend(incoming.iter().map(|edge| edge.1));
        }
    }

    fn add_arguments(&mut self, source: Value) {
        for index in 0..self.function.arguments {
            let argument = source.parameter(index);
            let mut draft = Draft::new(Op::Argument, self.module.types.of(argument), []);
            self.promise_for_argument(&mut draft, source, index);
            self.add_variable(argument, draft);
        }
    }

    fn add_instructions(&mut self, id: BlockId, block: Value) {
        let (name, start) = (self.name(block), self.function.values.len());
        for instruction in successors(block.first_instruction(), |instruction| instruction.next_instruction()) {
            let first = self.function.values.len() as u32;
            let mut draft = self.instruction(instruction);
            if instruction.opcode() == opcode::PHI {
                draft.operands = self.incoming(instruction, id);
            }
            self.add_variable(instruction, draft);
            if let (line @ 1.., file @ [_, ..]) = (instruction.line(), instruction.file()) {
                let file = self
                    .module
                    .files
                    .get_index_of(file)
                    .unwrap_or_else(|| self.module.files.insert_full(file.into()).0);
                self.function.places.push((self.ids[&instruction], file as u32, line));
            }
            if let Some(mut detail) = self.function.detail.take() {
                let (own, rest) = (self.ids[&instruction], self.instruction_detail(instruction));
                // What stands for an assume's bundles has its place in the source, and is no call.
                let placed =
                    |id| (ValueId(id), ir::InstructionDetail { source: rest.source.clone(), ..<_>::default() });
                detail.instructions.extend((first..own.0).map(placed));
                detail.instructions.insert(own, rest);
                self.function.detail = Some(detail);
            }
        }
        let block = &mut self.function.blocks[id.0 as usize];
        (block.name, block.instructions) = (name, span(start, self.function.values.len()));
    }

    /// A phi's operands in the order of the predecessors, which is the blocks'. LLVM lists one for each edge.
    fn incoming(&self, phi: Value, block: BlockId) -> Vec<Value> {
        let from = |index| self.block_ids[&phi.incoming_block(index)];
        let mut incoming: Vec<_> = (0..).map(from).take(phi.operand_count() as usize).zip(phi.operands()).collect();
        incoming.sort_unstable_by_key(|entry| entry.0);
        incoming.dedup_by_key(|entry| entry.0);
        assert!(incoming.iter().map(|entry| &entry.0).eq(self.function.predecessors(block)), "the phi was verified");
        incoming.into_iter().map(|entry| entry.1).collect()
    }

    fn add_variable(&mut self, source: Value, draft: Draft) {
        let name = if draft.ty.scalar == Scalar::Void { Span::default() } else { self.name(source) };
        let id = self.add(draft);
        self.function.values[id.0 as usize].name = name;
        self.ids.insert(source, id);
    }

    fn name(&mut self, value: Value) -> Span {
        let start = self.function.names.len();
        self.namer.write(value.name(), &mut self.function.names);
        span(start, self.function.names.len())
    }

    /// Appends a value with no name.
    pub fn add(&mut self, draft: Draft) -> ValueId {
        let id = ValueId(self.function.values.len() as u32);
        let start = self.function.operands.len();
        for operand in draft.operands {
            let known = self.ids.get(&operand).copied();
            if known.is_none() {
                self.unresolved.push((self.function.operands.len() as u32, operand));
            }
            self.function.operands.push(known.unwrap_or(id));
        }
        let operands = span(start, self.function.operands.len());
        let Draft { op, ty, flags, promise, .. } = draft;
        self.function.values.push(ir::Value { op, ty, flags, operands, name: Span::default() });
        if promise != Promise::default() {
            self.function.promises.insert(id, promise);
        }
        id
    }

    /// Appends an assumption of a condition that LLVM has no value for.
    pub fn add_assumption(&mut self, condition: Draft) {
        let condition = self.add(condition);
        let assumption = self.add(Draft::new(Op::Intrinsic(ir::Intrinsic::Assume), Scalar::Void.into(), []));
        self.function.operands.push(condition);
        self.function.values[assumption.0 as usize].operands.end += 1;
    }

    /// The number of an operand. A constant is added on its first use, after its own operands.
    fn resolve(&mut self, operand: Value) -> ValueId {
        if let Some(&id) = self.ids.get(&operand) {
            return id;
        }
        let mut pending = vec![(operand, None)];
        while let Some((constant, draft)) = pending.pop() {
            match draft {
                Some(draft) => {
                    let id = self.add_constant(draft);
                    self.ids.insert(constant, id);
                }
                None if self.ids.contains_key(&constant) => {}
                None => {
                    let draft = self.constant(constant);
                    let operands = draft.operands.clone();
                    pending.push((constant, Some(draft)));
                    pending.extend(operands.into_iter().rev().map(|operand| (operand, None)));
                }
            }
        }
        self.ids[&operand]
    }

    fn add_constant(&mut self, draft: Draft) -> ValueId {
        let Op::Constant(_) = draft.op else { return self.add(draft) };
        let next = ValueId(self.function.values.len() as u32);
        let id = *self.plain_constants.entry((draft.op, draft.ty)).or_insert(next);
        if id == next { self.add(draft) } else { id }
    }

    /// An operation that is not modelled.
    pub fn other(&mut self, name: &str) -> Op {
        let names = &mut self.function.other_names;
        let position = names.iter().position(|known| known == name).unwrap_or_else(|| {
            names.push(name.to_owned());
            names.len() - 1
        });
        Op::Other(position as u32)
    }
}

fn span(start: usize, end: usize) -> Span {
    let narrow = |position| u32::try_from(position).expect("a function's lists have fewer than 2^32 items");
    Span { start: narrow(start), end: narrow(end) }
}

/// LLVM 23 turns these attributes into `denormal_fpenv`, which is taken to allow anything.
fn treatments(function: Value, has_environment: bool) -> [[u8; 2]; 2] {
    let pair = |text| Denormals::pair(&String::from_utf8_lossy(text)).unwrap_or([Denormals::Dynamic; 2]);
    let default = [if has_environment { Denormals::Dynamic } else { Denormals::Ieee }; 2];
    let general = function.setting("denormal-fp-math").map_or(default, pair);
    [general, function.setting("denormal-fp-math-f32").map_or(general, pair)].map(|pair| pair.map(|it| it as u8))
}
