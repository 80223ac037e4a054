//! The node that defines each value but a phi.

use soundbits_domain::{Bits128, FloatClass, KnownBits, NonZero, Range, Word};

use super::Lowering;
use crate::Fact;
use crate::engine::Definedness;
use crate::engine::graph::{Kind, NodeId};
use crate::engine::operation::Operation;
use crate::engine::rules::Integer;
use crate::engine::store::FactId;
use crate::engine::vectors::{Recast, tracked};
use soundbits_llvm::ir::{Binary, Cast, Flags, Intrinsic, Op, Promise, Scalar, ValueId, VectorLength};

pub const fn plain(op: Binary) -> Operation {
    Operation::Binary(op, Flags::empty())
}

impl Lowering<'_> {
    pub(super) fn define(&mut self, id: ValueId) {
        self.site = id;
        let value = self.function.value(id);
        if let Op::Intrinsic(Intrinsic::Assume | Intrinsic::AssumeAligned) = value.op {
            self.assume(id);
        }
        let any = self.any_for(id);
        if any != FactId::UNKNOWN || !matches!(value.op, Op::Offset | Op::Intrinsic(Intrinsic::Assume) | Op::Elements) {
            for at in value.operands.range() {
                let operand = self.function.operands[at];
                if self.has_node(operand) {
                    self.graph.uses[at] = self.refreshed(operand);
                }
            }
        }
        if any == FactId::UNKNOWN {
            self.graph.understood[id.0 as usize] = self.is_understood_without_node(id);
            return self.settle(id, NodeId::UNKNOWN);
        }
        let computed = self.instruction(id).map(|node| self.by_cases(id, node));
        self.graph.understood[id.0 as usize] = computed.is_some() || matches!(value.op, Op::Argument | Op::Global(_));
        let may_promise = computed.is_none() || matches!(value.op, Op::Intrinsic(_) | Op::Float(_) | Op::Load);
        let promise = may_promise.then(|| self.function.promises.get(&id)).flatten();
        let promised = promise.map(|promise| self.promised(promise, value.ty.scalar));
        let given = computed.is_none().then(|| self.given.get(&id)).flatten().map(|fact| self.store.add(fact.expand()));
        let computed = computed.or_else(|| given.map(|given| self.leaf(given)));
        let node = match (computed, promised) {
            (Some(computed), Some(promised)) => {
                let promised = self.leaf(promised);
                self.apply(Operation::MEET, id, &[computed, promised])
            }
            (Some(computed), None) => computed,
            (None, _) => self.leaf(promised.unwrap_or(any)),
        };
        let node = self.with_fast_math(id, node);
        self.settle(id, node);
    }

    #[inline]
    pub(super) fn settle(&mut self, id: ValueId, node: NodeId) {
        self.scope.define(id, node);
        self.graph.definitions[id.0 as usize] = node;
    }

    /// Whether its type has facts that are needed.
    #[inline]
    pub(super) fn has_node(&self, id: ValueId) -> bool {
        match self.function.value(id).ty.scalar {
            Scalar::Pointer(_) if !self.usage[id.0 as usize].is_needed => false,
            scalar => matches!(scalar, Scalar::Float(_)) || self.width_of(id).is_some(),
        }
    }

    pub(super) fn is_understood_without_node(&self, id: ValueId) -> bool {
        let value = self.function.value(id);
        match value.ty.scalar {
            Scalar::Void | Scalar::Pointer(_) => !matches!(value.op, Op::Other(_) | Op::Call(_) | Op::Load),
            _ => self.checked_operation(id).is_some(),
        }
    }

    /// The width of an integer or an address that has facts.
    #[inline]
    pub(super) fn width_of(&self, id: ValueId) -> Option<u32> {
        self.function.value(id).ty.scalar.word_width()
    }

    fn promised(&mut self, promise: &Promise, ty: Scalar) -> FactId {
        let width = match ty {
            Scalar::Float(width) => {
                let classes =
                    !Bits128::from_u128(soundbits_domain::float::CLASS_COUNT, promise.excluded_classes.into());
                return self.store.add(FloatClass::from_test(width, classes).into());
            }
            _ => ty.word_width().expect("only a value with facts is asked for its promise"),
        };
        let word = |value| Bits128::from_u128(width, value);
        let bits = KnownBits::any(width).with_zeros(!(word(u128::MAX) << promise.aligned_bits));
        let base = Integer::from_part(bits).with(NonZero::new(width, promise.is_non_null));
        let ranges = if promise.ranges.is_empty() { &[(0, u128::MAX)] } else { &promise.ranges[..] };
        ranges.iter().fold(FactId::EMPTY, |all, &(first, last)| {
            let one = self.store.add(Fact::Integer(base.with(Range::new(word(first), word(last)))));
            let one = self.store.apply(Operation::Reduce, [one; 3]);
            self.store.join(all, one)
        })
    }

    /// A node for the value from those of its operands here, if the operation is understood.
    pub(super) fn instruction(&mut self, id: ValueId) -> Option<NodeId> {
        let (value, operands) = (self.function.value(id), self.function.operands_of(id));
        let flags = value.flags & Flags::POISON;
        let lanes_of_first = || tracked(self.function.value(operands[0]).ty.lanes);
        let kind = match (value.op, operands) {
            (Op::Constant(bits), _) => return Some(self.constant(value.ty.scalar, bits)),
            (Op::Poison, _) => return Some(NodeId::EMPTY),
            (Op::Undef, _) => return Some(self.anything(id)),
            (Op::Freeze, &[a]) if self.definedness[a.0 as usize].contains(Definedness::MAY_BE_POISON) => {
                return Some(self.anything(id));
            }
            (Op::Freeze, &[a]) => return Some(self.scope.node(a)),
            (Op::Float(op), _) => return self.float(id, op),
            (Op::Binary(op), &[a, b]) => {
                let plain = self.binary(id, op, flags, [a, b]);
                return Some(if matches!(op, Binary::Add | Binary::Sub) {
                    self.by_cancelling(id, plain)
                } else {
                    plain
                });
            }
            (Op::Compare(predicate), &[a, b]) if self.are_same(a, b) => {
                return Some(self.apply(Operation::Compare(predicate, flags), id, &[NodeId::FALSE; 2]));
            }
            (Op::Compare(predicate), &[a, b]) => {
                self.width_of(a)?;
                let plain = match self.has_node(a) && self.has_node(b) {
                    true => self.on_operands(Kind::Apply(Operation::Compare(predicate, flags)), id, operands),
                    false => self.anything(id),
                };
                let by_sums = self.by_difference(id, plain, predicate, [a, b]);
                return Some(self.by_order(id, by_sums, predicate, [a, b]));
            }
            (Op::Cast(cast), &[a]) => return self.cast(id, cast, flags, a),
            (Op::Select, &[condition, then, otherwise]) => return Some(self.select(id, condition, [then, otherwise])),
            (Op::Intrinsic(intrinsic), _) => return self.intrinsic(id, intrinsic),
            (Op::Load, _) => return self.table_entry(id),
            (Op::Offset, _) => return self.offset(id),
            (Op::ExtractValue, &[call, field]) => return self.checked_field(id, call, field),
            (Op::Elements, _) => Kind::Elements,
            (Op::ExtractElement, _) => Kind::Extract(lanes_of_first()),
            (Op::InsertElement, _) => Kind::Insert(lanes_of_first()),
            (Op::Shuffle, _) => Kind::Shuffle(lanes_of_first()),
            _ => return None,
        };
        Some(self.on_operands(kind, id, operands))
    }

    pub(super) fn anything(&mut self, id: ValueId) -> NodeId {
        let any = self.any_for(id);
        self.leaf(any)
    }

    #[inline]
    pub(super) fn on_operands(&mut self, kind: Kind, id: ValueId, operands: &[ValueId]) -> NodeId {
        let node = self.node(kind, id, &[]);
        self.graph.operands.extend(operands.iter().map(|&operand| self.scope.node(operand)));
        self.graph.nodes[node.at()].operands.end += operands.len() as u32;
        node
    }

    pub(super) fn binary(&mut self, id: ValueId, op: Binary, flags: Flags, [a, b]: [ValueId; 2]) -> NodeId {
        let negates = |negated: ValueId, x: ValueId| {
            let is_zero = |zero| self.literal(zero) == Some(0);
            self.function.value(negated).op == Op::Binary(Binary::Sub)
                && matches!(*self.function.operands_of(negated), [zero, same] if same == x && is_zero(zero))
                && self.is_stable(x)
        };
        let order = || self.scope.relations(a).find(|&(_, other)| other == b && !self.is_constant(b));
        let is_bitwise = matches!(op, Binary::And | Binary::Or | Binary::Xor);
        let sum_with = |(x, sum): (ValueId, ValueId)| match self.step_of(x, sum)? {
            (y, false) if self.is_stable(x) && !self.is_constant(sum) => Some([x, y, sum]),
            _ => None,
        };
        let sum = is_bitwise.then(|| [(a, b), (b, a)].into_iter().find_map(sum_with)).flatten();
        let (operation, operands) = match op {
            _ if let Some(operands) = &sum => (Operation::WithSum(op, flags), &operands[..]),
            _ if self.are_same(a, b) && self.width_of(a).is_some() => (Operation::WithItself(op, flags), &[a][..]),
            Binary::And if negates(a, b) => (Operation::LowestOne, &[b][..]),
            Binary::And if negates(b, a) => (Operation::LowestOne, &[a][..]),
            Binary::Sub if let Some((predicate, _)) = order() => (Operation::Difference(predicate, flags), &[a, b][..]),
            _ => (Operation::Binary(op, flags), &[a, b][..]),
        };
        self.on_operands(Kind::Apply(operation), id, operands)
    }

    fn cast(&mut self, id: ValueId, cast: Cast, flags: Flags, a: ValueId) -> Option<NodeId> {
        let ([from_type, ty], node) = ([a, id].map(|value| self.function.value(value).ty), self.scope.node(a));
        if cast == Cast::Bitcast {
            return if from_type == ty { Some(node) } else { self.float_bits(id, a).or_else(|| self.recast(id, a)) };
        }
        let from = self.width_of(a)?;
        Some(match (cast, ty.scalar) {
            (Cast::PtrToInt | Cast::IntToPtr, _) => self.resized(id, Cast::Zext, node, from)?,
            (_, Scalar::Integer(width)) => self.apply(Operation::Cast(cast, flags, width as u8), id, &[node]),
            _ => return None,
        })
    }

    fn recast(&mut self, id: ValueId, a: ValueId) -> Option<NodeId> {
        let shape = |value| {
            let ty = self.function.value(value).ty;
            Some((ty.integer_width()? as u8, if ty.lanes == VectorLength::None { 1 } else { tracked(ty.lanes)? }))
        };
        let ((from, _), (to, count)) = (shape(a)?, shape(id)?);
        let recast = Recast { from, to, count, is_big_endian: self.module.is_big_endian };
        match from == to {
            true => Some(self.scope.node(a)),
            false => {
                from.max(to).is_multiple_of(from.min(to)).then(|| self.on_operands(Kind::Recast(recast), id, &[a]))
            }
        }
    }

    /// `node`, which is `from` bits wide, at the width of `id`.
    pub(super) fn resized(&mut self, id: ValueId, extension: Cast, node: NodeId, from: u32) -> Option<NodeId> {
        let width = self.width_of(id)?;
        let cast = if from < width { extension } else { Cast::Trunc };
        Some(if from == width {
            node
        } else {
            self.apply(Operation::Cast(cast, Flags::empty(), width as u8), id, &[node])
        })
    }

    fn offset(&mut self, id: ValueId) -> Option<NodeId> {
        let (&base, steps) = self.function.operands_of(id).split_first()?;
        steps.chunks_exact(2).try_fold(self.scope.node(base), |address, step| {
            let index = match self.width_of(step[0]) {
                Some(width) => self.resized(id, Cast::Sext, self.scope.node(step[0]), width)?,
                None => self.anything(id),
            };
            let distance = match self.literal(step[1]) {
                Some(1) => index,
                _ => self.apply(plain(Binary::Mul), id, &[index, self.scope.node(step[1])]),
            };
            Some(self.apply(plain(Binary::Add), id, &[address, distance]))
        })
    }

    /// An arm counts only where the condition picks it, unless the condition may read an undef.
    fn select(&mut self, id: ValueId, condition: ValueId, [then, otherwise]: [ValueId; 2]) -> NodeId {
        let [then, otherwise] = [(then, true), (otherwise, false)].map(|(arm, truth)| {
            if self.is_constant(arm) || !self.is_stable(condition) {
                return self.scope.node(arm);
            }
            let mark = self.scope.mark();
            self.learn(condition, truth);
            let node = self.refreshed(arm);
            self.scope.rewind(mark);
            node
        });
        self.apply(Operation::Select, id, &[self.scope.node(condition), then, otherwise])
    }
}
