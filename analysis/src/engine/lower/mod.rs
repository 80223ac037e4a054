//! Writes a function's equations, in one walk down its dominator tree.

mod cases;
mod conditions;
mod control;
mod floats;
mod inductions;
mod instructions;
mod intrinsics;
mod loops;
mod merges;
mod orders;
mod refresh;
mod scope;
mod sums;
mod tables;

use rustc_hash::FxHashMap;
use scope::Scope;

use super::dominators::Dominators;
use super::graph::{Graph, Kind, Node, NodeId};
use super::operation::Operation;
use super::store::{FactId, Store};
use super::{Definedness, Given};
use soundbits_llvm::ir::{BlockId, Cast, Function, Module, Op, Scalar, Span, ValueId};

pub struct Lowering<'a> {
    module: &'a Module,
    function: &'a Function,
    given: &'a Given,
    dominators: &'a Dominators,
    definedness: &'a [Definedness],
    store: &'a mut Store,
    graph: &'a mut Graph,
    /// Whether loop counters are bounded by how often the loop can run.
    counts_trips: bool,
    scope: Scope,
    usage: Vec<Usage>,
    joins: Vec<control::Join>,
    /// Beside each block's successors: the edges that leave it, each once.
    exits: Vec<control::Exit>,
    merges: FxHashMap<BlockId, merges::Merge>,
    phi_buffer: Vec<control::Phi>,
    /// For a call to `*.with.overflow`, the first instruction that takes out its result.
    first_fields: FxHashMap<ValueId, ValueId>,
    inductions: FxHashMap<ValueId, inductions::Induction>,
    /// The instruction that new nodes come from.
    site: ValueId,
    /// From here to the site, each instruction is sure to be followed by the next.
    straight_from: ValueId,
    /// How many more steps the condition in hand may be taken apart in.
    fuel: u32,
}

#[derive(Clone, Copy, Default)]
struct Usage {
    /// Stops at 255.
    count: u8,
    /// It is a pointer whose address some integer depends on. Most are not, and get no node.
    is_needed: bool,
    /// The block of an instruction.
    block: u32,
}

impl<'a> Lowering<'a> {
    pub fn run(
        (module, function, given): (&'a Module, &'a Function, &'a Given),
        dominators: &'a Dominators,
        definedness: &'a [Definedness],
        store: &'a mut Store,
        graph: &'a mut Graph,
        counts_trips: bool,
    ) {
        graph.clear(function);
        let mut lowering = Self {
            module,
            function,
            given,
            dominators,
            definedness,
            store,
            graph,
            counts_trips,
            scope: Scope::new(function.values.len()),
            usage: usage(function),
            joins: Vec::new(),
            exits: Vec::new(),
            merges: FxHashMap::default(),
            phi_buffer: Vec::new(),
            first_fields: FxHashMap::default(),
            inductions: FxHashMap::default(),
            site: ValueId(0),
            straight_from: ValueId(0),
            fuel: 0,
        };
        for fact in [FactId::EMPTY, FactId::UNKNOWN, FactId::FALSE, FactId::TRUE] {
            lowering.leaf(fact);
        }
        let constants = function.variables().len() as u32..function.values.len() as u32;
        (0..function.arguments).chain(constants).for_each(|id| lowering.define(ValueId(id)));
        lowering.walk();
    }

    /// What holds of any value of its type, or `UNKNOWN` if it is to have no node.
    #[inline]
    fn any_for(&mut self, value: ValueId) -> FactId {
        match self.function.value(value).ty.scalar {
            Scalar::Pointer(_) if !self.usage[value.0 as usize].is_needed => FactId::UNKNOWN,
            scalar => self.store.any(scalar),
        }
    }

    #[inline]
    fn push(&mut self, kind: Kind, subject: ValueId, any: FactId, operands: Span) -> NodeId {
        self.graph.nodes.push(Node { kind, any, operands, subject, site: self.site });
        self.graph.facts.push(if kind == Kind::Leaf { any } else { FactId::EMPTY });
        NodeId(self.graph.nodes.len() as u32 - 1)
    }

    #[inline]
    fn leaf(&mut self, fact: FactId) -> NodeId {
        self.push(Kind::Leaf, self.site, fact, Span::default())
    }

    /// A node about `subject`, and of its type.
    #[inline]
    fn node(&mut self, kind: Kind, subject: ValueId, operands: &[NodeId]) -> NodeId {
        let any = self.store.any(self.function.value(subject).ty.scalar);
        self.node_of_type(kind, subject, any, operands)
    }

    #[inline]
    fn node_of_type(&mut self, kind: Kind, subject: ValueId, any: FactId, operands: &[NodeId]) -> NodeId {
        let start = self.graph.operands.len() as u32;
        self.graph.operands.extend_from_slice(operands);
        self.push(kind, subject, any, Span { start, end: start + operands.len() as u32 })
    }

    #[inline]
    fn apply(&mut self, operation: Operation, subject: ValueId, operands: &[NodeId]) -> NodeId {
        self.node(Kind::Apply(operation), subject, operands)
    }

    /// A step on the way to `subject`, of another type.
    fn typed(&mut self, operation: Operation, subject: ValueId, any: FactId, operands: &[NodeId]) -> NodeId {
        self.node_of_type(Kind::Apply(operation), subject, any, operands)
    }

    #[inline]
    fn is_constant(&self, value: ValueId) -> bool {
        !self.function.is_variable(value)
    }

    /// Its bits, if it is a plain constant.
    #[inline]
    fn literal(&self, value: ValueId) -> Option<u128> {
        if let Op::Constant(bits) = self.function.value(value).op { Some(bits) } else { None }
    }

    #[inline]
    fn constant(&mut self, ty: Scalar, bits: u128) -> NodeId {
        let fact = self.store.constant(ty, bits);
        self.leaf(fact)
    }

    /// Whether all its uses see the same bits.
    fn is_stable(&self, value: ValueId) -> bool {
        !self.definedness[value.0 as usize].contains(Definedness::MAY_BE_UNDEF)
    }
}

fn usage(function: &Function) -> Vec<Usage> {
    let mut usage = vec![Usage::default(); function.values.len()];
    for operand in &function.operands {
        let count = &mut usage[operand.0 as usize].count;
        *count = count.saturating_add(1);
    }
    for (index, block) in function.blocks.iter().enumerate() {
        usage[block.instructions.range()].iter_mut().for_each(|usage| usage.block = index as u32);
    }
    let mut pending: Vec<ValueId> = Vec::new();
    for value in &function.values {
        let operands = &function.operands[value.operands.range()];
        let is_null = |operand: &ValueId| function.value(*operand).op == Op::Constant(0);
        if value.op == Op::Cast(Cast::PtrToInt) || matches!(value.op, Op::Compare(_)) && operands.iter().any(is_null) {
            pending.extend(operands);
        }
    }
    while let Some(id) = pending.pop() {
        let value = function.value(id);
        if matches!(value.ty.scalar, Scalar::Pointer(_))
            && !std::mem::replace(&mut usage[id.0 as usize].is_needed, true)
            && !matches!(value.op, Op::Load | Op::Call(_) | Op::Other(_))
        {
            pending.extend(function.operands_of(id));
        }
    }
    usage
}

impl Usage {
    fn block(self) -> BlockId {
        BlockId(self.block)
    }
}
