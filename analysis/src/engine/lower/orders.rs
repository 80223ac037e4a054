//! Gathers the values around the two sides of a comparison into a [`Problem`].
//!
//! No member is poison: it is an operand of the comparison, or of one that has been branched on, or is needed to compute
//! such a one. A value that may be undef can differ between its uses, so the two sides reach it once at most.

use std::cmp::Ordering;

use arrayvec::ArrayVec;
use soundbits_llvm::ir::{Binary, Cast, Flags, Intrinsic, Op, Predicate, Scalar, ValueId};

use super::Lowering;
use crate::engine::Definedness;
use crate::engine::graph::{Kind, NodeId};
use crate::engine::operation::Operation;
use crate::engine::orders::{MOST_MEMBERS, MOST_RELATIONS, Member, Problem, Relation, Step, WIDEST_ORDERED};

/// How many instructions deep the two sides are followed, and the values that they have been compared with.
const DEPTH: u32 = 5;
const RELATED_DEPTH: u32 = 3;
/// The sides leave room for those.
const MOST_OF_ONE_SIDE: usize = MOST_MEMBERS * 3 / 8;

/// A problem as it grows.
#[derive(Default)]
struct Draft {
    problem: Problem,
    /// Beside each member. A part of an offset has no value.
    values: ArrayVec<Option<ValueId>, MOST_MEMBERS>,
    /// For each member, one that it is tied to, and in the end the first of its group.
    ties: ArrayVec<u8, MOST_MEMBERS>,
    guards: ArrayVec<NodeId, MOST_RELATIONS>,
    /// The members that there is room for at present.
    room: usize,
    is_at_sides: bool,
}

impl Draft {
    fn find(&self, value: ValueId) -> Option<u8> {
        self.values.iter().position(|&known| known == Some(value)).map(|at| at as u8)
    }

    fn group(&self, member: u8) -> u8 {
        let tie = self.ties[usize::from(member)];
        if tie == member { member } else { self.group(tie) }
    }

    fn tie(&mut self, a: u8, b: u8) {
        let [a, b] = [a, b].map(|member| self.group(member));
        self.ties[usize::from(a.max(b))] = a.min(b);
    }

    fn push(&mut self, value: Option<ValueId>, width: u32, step: Option<(Step, Flags, [u8; 2])>) -> Option<u8> {
        let member = self.values.len() as u8;
        self.values.try_push(value).ok()?;
        self.ties.push(member);
        self.problem.members.push(Member { width: width as u8, step });
        Some(member)
    }

    fn relate(&mut self, predicate: Predicate, sides: [u8; 2], guard: NodeId) {
        let twin = Relation { predicate: predicate.swapped(), sides: [sides[1], sides[0]] };
        if !self.problem.relations.contains(&twin) && self.guards.try_push(guard).is_ok() {
            self.problem.relations.push(Relation { predicate, sides });
            self.tie(sides[0], sides[1]);
        }
    }
}

impl Lowering<'_> {
    /// `node` is that of the comparison `id`, from its two operands alone.
    pub(super) fn by_order(&mut self, id: ValueId, node: NodeId, predicate: Predicate, sides: [ValueId; 2]) -> NodeId {
        use Predicate::{Eq, Ne, Uge, Ugt, Ule, Ult};
        let Some((problem, operands)) = self.problem(sides) else { return node };
        let (orders, of_signs): (&[bool], _) = match predicate {
            Eq | Ne => (&[false, true], predicate),
            Ult | Ule | Ugt | Uge => (&[false], predicate.with_other_sign()),
            _ => (&[true], predicate),
        };
        let (zero, any) = (self.constant(Scalar::Integer(2), 0), self.store.any(Scalar::Integer(2)));
        orders.iter().fold(node, |node, &is_signed| {
            let order = self.node_of_type(Kind::Order { problem, is_signed }, id, any, &operands);
            let by_order = self.apply(Operation::Compare(of_signs, Flags::empty()), id, &[order, zero]);
            self.apply(Operation::MEET, id, &[node, by_order])
        })
    }

    /// Likewise for a `ucmp` or an `scmp`.
    pub(super) fn by_three_ways(&mut self, id: ValueId, node: NodeId, is_signed: bool, sides: [ValueId; 2]) -> NodeId {
        let Some((problem, operands)) = self.problem(sides) else { return node };
        let any = self.store.any(Scalar::Integer(2));
        let order = self.node_of_type(Kind::Order { problem, is_signed }, id, any, &operands);
        let order = self.resized(id, Cast::Sext, order, 2).unwrap_or(node);
        self.apply(Operation::MEET, id, &[node, order])
    }

    /// Its number in the graph and its operands, unless nothing ties the two sides together.
    fn problem(&mut self, sides: [ValueId; 2]) -> Option<(u32, ArrayVec<NodeId, { MOST_MEMBERS + MOST_RELATIONS }>)> {
        // Against a constant a range says it all, but an address has none that shows it does not wrap.
        let has_constant = sides.iter().any(|&side| self.literal(side).is_some());
        if has_constant && self.function.value(sides[0]).op != Op::Offset {
            return None;
        }
        let mut draft = Draft { is_at_sides: true, ..Draft::default() };
        for (at, side) in sides.into_iter().enumerate() {
            draft.room = draft.values.len() + MOST_OF_ONE_SIDE;
            draft.problem.sides[at] = self.member(&mut draft, side, DEPTH)?;
        }
        (draft.is_at_sides, draft.room, draft.problem.of_sides) = (false, MOST_MEMBERS - 2, draft.values.len());
        for at in 0..MOST_MEMBERS as u8 {
            match draft.values.get(usize::from(at)) {
                Some(&Some(value)) if self.literal(value).is_none() => self.add_relations(&mut draft, at, value),
                Some(_) => {}
                None => break,
            }
        }
        let [first, second] = draft.problem.sides.map(|side| draft.group(side));
        if first != second && !has_constant {
            return None;
        }
        let nodes = draft.values.iter().map(|value| value.map_or(NodeId::UNKNOWN, |value| self.scope.node(value)));
        let operands = nodes.chain(draft.guards).collect();
        self.graph.problems.push(draft.problem);
        Some((self.graph.problems.len() as u32 - 1, operands))
    }

    fn add_relations(&self, draft: &mut Draft, member: u8, value: ValueId) {
        for (predicate, other) in self.scope.relations(value).filter(|&(_, other)| self.literal(other).is_none()) {
            if let Some(other) = self.member(draft, other, RELATED_DEPTH) {
                draft.relate(predicate, [member, other], NodeId::TRUE);
            }
        }
        if self.function.value(value).op == Op::Phi
            && let Some(induction) = self.inductions.get(&value)
            && (draft.find(induction.limit).is_some() || self.is_never_poison(induction.limit))
            && let Some(limit) = self.member(draft, induction.limit, RELATED_DEPTH)
        {
            induction.orders.iter().for_each(|&(predicate, guard)| draft.relate(predicate, [member, limit], guard));
        }
        let is_twin = |other: &Option<ValueId>| other.is_some_and(|other| self.are_alike(value, other, 2));
        if let Some(twin) = draft.values[..member.into()].iter().position(is_twin) {
            draft.relate(Predicate::Eq, [member, twin as u8], NodeId::TRUE);
        }
    }

    fn is_never_poison(&self, value: ValueId) -> bool {
        !self.definedness[value.0 as usize].contains(Definedness::MAY_BE_POISON)
            || self.scope.relations(value).next().is_some()
    }

    /// The member for `value`, which comes after those that it is computed from.
    fn member(&self, draft: &mut Draft, value: ValueId, depth: u32) -> Option<u8> {
        if let Some(known) = draft.find(value) {
            return (!draft.is_at_sides || self.is_stable(value)).then_some(known);
        }
        let width = self.width_of(value).filter(|&width| width <= WIDEST_ORDERED)?;
        let step =
            if depth > 0 && draft.values.len() < draft.room { self.definition(draft, value, depth - 1) } else { None };
        let member = draft.push(Some(value), width, step)?;
        self.tie_to_operands(draft, member);
        Some(member)
    }

    /// A constant ties nothing together.
    fn tie_to_operands(&self, draft: &mut Draft, member: u8) {
        for operand in draft.problem.members[usize::from(member)].step.into_iter().flat_map(|step| step.2) {
            if draft.values[usize::from(operand)].is_none_or(|value| self.literal(value).is_none()) {
                draft.tie(member, operand);
            }
        }
    }

    fn definition(&self, draft: &mut Draft, value: ValueId, depth: u32) -> Option<(Step, Flags, [u8; 2])> {
        let (definition, operands) = (self.function.value(value), self.function.operands_of(value));
        let (step, operands) = match (definition.op, operands) {
            (Op::Offset, _) => return self.offset_definition(draft, value, depth),
            (Op::Select, &[condition, then, otherwise]) => match self.scope.node(condition) {
                NodeId::TRUE => (Step::Copy, [then; 2]),
                NodeId::FALSE => (Step::Copy, [otherwise; 2]),
                _ => (Step::Intrinsic(self.extreme(condition, [then, otherwise])?), [then, otherwise]),
            },
            (Op::Cast(Cast::PtrToInt | Cast::IntToPtr), &[a]) => {
                let step = match self.width_of(a)?.cmp(&self.width_of(value)?) {
                    Ordering::Less => Step::Cast(Cast::Zext),
                    Ordering::Equal => Step::Copy,
                    Ordering::Greater => Step::Cast(Cast::Trunc),
                };
                (step, [a; 2])
            }
            (Op::Intrinsic(Intrinsic::Abs), &[a, flag]) if self.literal(flag) == Some(1) => {
                (Step::Intrinsic(Intrinsic::Abs), [a; 2])
            }
            (Op::ExtractValue, &[call, field]) if self.literal(field) == Some(0) => {
                let (op, flag) = self.checked_operation(call)?;
                let flags = if self.scope.node(call) == NodeId::FALSE { flag } else { Flags::empty() };
                let operands = self.function.operands_of(call);
                return Some((
                    Step::Binary(op),
                    flags,
                    [self.member(draft, operands[0], depth)?, self.member(draft, operands[1], depth)?],
                ));
            }
            (op, &[a, ..]) => (Step::of(op)?, [a, operands[operands.len() - 1]]),
            _ => return None,
        };
        let first = self.member(draft, operands[0], depth)?;
        let second = if step.takes_one() { first } else { self.member(draft, operands[1], depth)? };
        Some((step, definition.flags, [first, second]))
    }

    /// The minimum or maximum that a select is, if it compares its own arms.
    fn extreme(&self, condition: ValueId, [then, otherwise]: [ValueId; 2]) -> Option<Intrinsic> {
        let (Op::Compare(predicate), compared) =
            (self.function.value(condition).op, self.function.operands_of(condition))
        else {
            return None;
        };
        let predicate = if compared == [then, otherwise] {
            predicate
        } else {
            (compared == [otherwise, then]).then(|| predicate.swapped())?
        };
        Some(match predicate {
            _ if !self.is_stable(condition) => return None,
            Predicate::Ult | Predicate::Ule => Intrinsic::Umin,
            Predicate::Ugt | Predicate::Uge => Intrinsic::Umax,
            Predicate::Slt | Predicate::Sle => Intrinsic::Smin,
            Predicate::Sgt | Predicate::Sge => Intrinsic::Smax,
            Predicate::Eq | Predicate::Ne => return None,
        })
    }

    /// The base, advanced by each index times its stride. Each of those steps has the offset's flags.
    fn offset_definition(&self, draft: &mut Draft, value: ValueId, depth: u32) -> Option<(Step, Flags, [u8; 2])> {
        let ((&base, steps), width) = (self.function.operands_of(value).split_first()?, self.width_of(value)?);
        let flags = self.function.value(value).flags & (Flags::NSW | Flags::NUW);
        let part = |draft: &mut Draft, step| {
            let member = draft.push(None, width, Some(step))?;
            self.tie_to_operands(draft, member);
            Some(member)
        };
        let base = self.member(draft, base, depth)?;
        let mut last = None;
        for step in steps.chunks_exact(2).filter(|step| step.iter().all(|&factor| self.literal(factor) != Some(0))) {
            let mut distance = self.member(draft, step[0], depth)?;
            if self.width_of(step[0]).filter(|&own| own <= width)? < width {
                distance = part(draft, (Step::Cast(Cast::Sext), Flags::empty(), [distance; 2]))?;
            }
            if self.literal(step[1]) != Some(1) {
                let stride = self.member(draft, step[1], 0)?;
                distance = part(draft, (Step::Binary(Binary::Mul), flags, [distance, stride]))?;
            }
            let from = last.map_or(Some(base), |last| part(draft, last))?;
            last = Some((Step::Advance, flags, [from, distance]));
        }
        Some(last.unwrap_or((Step::Copy, Flags::empty(), [base; 2])))
    }
}
