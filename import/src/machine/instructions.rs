//! Constants, and the instructions that compute a value.

use std::rc::Rc;

use soundbits_domain::Boolean;

use super::{Machine, Run, Slot};
use crate::folded::Inspect;
use crate::lane::{Contents, Lane, Site};
use crate::state::State;
use soundbits_llvm::ir::{self, Binary, Cast, Flags, Intrinsic, Op, ValueId};
use soundbits_llvm::meaning;

impl<W: Inspect> Machine<'_, W> {
    /// Runs the instruction at `self.site`.
    pub(super) fn instruction(&mut self, state: &mut State<W>) -> Run<Contents<W>> {
        let result = self.compute(state, self.site.value)?;
        let result = self.note_birth(state, result);
        self.keep_promises(state, result, self.markers(), "a `noundef` value")
    }

    pub(super) fn operands(&mut self, state: &mut State<W>, id: ValueId) -> Run<Vec<Contents<W>>> {
        self.function().operands_of(id).iter().map(|&operand| self.operand(state, operand)).collect()
    }

    /// The value of an argument, an instruction that has been run, or a constant.
    pub(super) fn operand(&mut self, state: &mut State<W>, id: ValueId) -> Run<Contents<W>> {
        if let Some(known) = &state.values[id.0 as usize] {
            return Ok(Rc::clone(known));
        }
        assert!(!self.function().is_variable(id), "a value is used before it is defined");
        let constant = self.compute(state, id)?;
        Ok(Rc::clone(state.values[id.0 as usize].insert(constant)))
    }

    /// The same, for one that must be a single integer.
    pub(super) fn integer(&mut self, state: &mut State<W>, id: ValueId) -> Run<Lane<W>> {
        let lanes = self.operand(state, id)?;
        self.as_integer(lanes[0])
    }

    pub fn as_integer(&self, lane: Lane<W>) -> Run<Lane<W>> {
        if lane.is_integer() { Ok(lane) } else { Err(self.refuse("arithmetic on an address")) }
    }

    fn compute(&mut self, state: &mut State<W>, id: ValueId) -> Run<Contents<W>> {
        match self.function().value(id).op {
            Op::Other(_) => Err(self.refuse(format!("`{}`", self.code.operation(Site { value: id, ..self.site })))),
            Op::Call(callee) => self.call(state, callee),
            op => {
                let slots = self.slots(self.function().value(id).ty)?;
                let operands = self.operands(state, id)?;
                let run = |it: &mut Self, state: &mut State<W>, operands: &[_]| it.operate(state, id, &slots, operands);
                // What stands for an assume's bundle is no call.
                if matches!(op, Op::Intrinsic(_)) && self.detail().is_some_and(|detail| detail.call.is_some()) {
                    self.framed(state, None, operands, run)
                } else {
                    run(self, state, &operands)
                }
            }
        }
    }

    /// The value, which has these `slots`, from its operands.
    fn operate(
        &mut self,
        state: &mut State<W>,
        id: ValueId,
        slots: &[Slot],
        operands: &[Contents<W>],
    ) -> Run<Contents<W>> {
        let function = self.function();
        let (&ir::Value { op, ty, flags, .. }, ids) = (function.value(id), function.operands_of(id));
        let each_slot = |lane: &dyn Fn(u32) -> Lane<W>| slots.iter().map(|slot| lane(slot.width)).collect();
        let indices =
            |from: usize| operands[from..].iter().map(|index| index[0].bits.known().expect("it is a literal"));
        Ok(match (op, operands) {
            (Op::Constant(bits), _) => each_slot(&|width| Lane::of(W::from_u128(width, bits))),
            (Op::Undef, _) => each_slot(&Lane::undef),
            (Op::Poison, _) => each_slot(&Lane::poison),
            (Op::Elements, _) => operands.concat().into(),
            (Op::Global(global), _) => Rc::new([self.address_of(global, id, slots[0].width)?]),
            (Op::Alloca(size), [count]) => Rc::new([self.alloca(state, size, count[0], slots[0].width)?]),
            (Op::Load | Op::Store, _) if flags.contains(Flags::MAY_STOP) && !self.is_local(state, operands) => {
                return Err(self.refuse("a volatile access to anything but a local variable"));
            }
            (Op::Load, [pointer]) => self.load(state, pointer[0], slots, self.extent(ty)?, self.alignment())?,
            (Op::Store, [value, pointer]) => {
                let value = self.note_store(value);
                self.store(state, pointer[0], &value, function.value(ids[0]).ty)?;
                Rc::new([])
            }
            (Op::Offset, [base, steps @ ..]) if slots.len() == 1 => {
                Rc::new([self.offset(state, base[0], steps, flags)?])
            }
            (Op::ExtractValue, [whole, ..]) => whole[self.member_lanes(function.value(ids[0]).ty, indices(1))?].into(),
            (Op::InsertValue, [whole, member, ..]) => {
                let mut lanes = whole.to_vec();
                lanes[self.member_lanes(ty, indices(2))?].copy_from_slice(member);
                lanes.into()
            }
            (Op::ExtractElement, [vector, index]) => Rc::new([element(vector, self.as_integer(index[0])?)]),
            (Op::InsertElement, [vector, new, index]) => {
                let index = self.as_integer(index[0])?;
                let is_lost = element(&vec![Lane::constant(1, 0); vector.len()], index).is_poison;
                let lane = |(at, &old)| Lane::choose(is_index(index, at), new[0], old).poisoned_if(is_lost);
                vector.iter().enumerate().map(lane).collect()
            }
            (Op::Shuffle, [first, second, mask]) => {
                let both = [&first[..], &second[..]].concat();
                mask.iter().map(|&index| element(&both, index)).collect()
            }
            (Op::Select, [condition, then, otherwise]) => {
                let lane =
                    |at: usize| Ok(self.as_integer(condition[at % condition.len()])?.select(then[at], otherwise[at]));
                (0..then.len()).map(lane).collect::<Run<_>>()?
            }
            (Op::Freeze, [value]) => value.iter().map(|&lane| self.freeze(state, lane)).collect::<Run<_>>()?,
            (Op::Cast(Cast::Bitcast | Cast::PtrToInt | Cast::IntToPtr), [value])
                if value.len() == slots.len() && value[0].width() == slots[0].width =>
            {
                Rc::clone(value)
            }
            (Op::Cast(Cast::Bitcast), [value]) => self.regroup(value, slots[0].width)?,
            (Op::Intrinsic(Intrinsic::Assume), [condition]) => {
                self.require_value(state, &condition[0], "an assumption")?;
                self.require_defined(state, condition[0].bits.bit(0), "an assumption is false")?;
                Rc::new([])
            }
            (Op::Intrinsic(Intrinsic::AssumeAligned), [pointer, alignment, offset @ ..]) => {
                self.assume_aligned(state, pointer[0], alignment[0], offset.first().map(|offset| offset[0]))?;
                Rc::new([])
            }
            (Op::Intrinsic(intrinsic), [vector]) if let Some(step) = reduction(intrinsic) => {
                let fold = |so_far, &next| self.apply(state, step, flags, &[so_far, next], slots[0].width);
                Rc::new([vector[1..].iter().try_fold(vector[0], fold)?])
            }
            (_, []) => return Err(self.refuse_operation()),
            _ => self.lane_by_lane(state, op, flags, operands, slots.first().map_or(1, |slot| slot.width))?,
        })
    }

    fn refuse_operation(&self) -> super::Stop {
        self.refuse(format!("`{}`", self.code.operation(self.site)))
    }

    fn lane_by_lane(
        &mut self,
        state: &State<W>,
        op: Op,
        flags: Flags,
        operands: &[Contents<W>],
        width: u32,
    ) -> Run<Contents<W>> {
        let (mut results, mut overflows) = (Vec::new(), Vec::new());
        for at in 0..operands[0].len() {
            let lanes: Vec<_> = operands.iter().map(|operand| operand[at % operand.len()]).collect();
            let result = self.apply(state, op, flags, &lanes, width)?;
            if let (Op::Intrinsic(op), [x, y]) = (op, &lanes[..])
                && let Some(bits) = meaning::overflow(op, x.bits, y.bits)
            {
                overflows.push(Lane { bits, unset: W::from_bool(!(x.unset | y.unset).is_zero()), ..result });
            }
            results.push(result);
        }
        Ok(results.into_iter().chain(overflows).collect())
    }

    fn apply(&mut self, state: &State<W>, op: Op, flags: Flags, operands: &[Lane<W>], width: u32) -> Run<Lane<W>> {
        let operands = match (op, operands) {
            _ if operands.iter().all(Lane::is_integer) => operands,
            (Op::Compare(_) | Op::Binary(Binary::Sub), &[x, y]) => &self.relative(state, op, x, y)?,
            _ => return Err(self.refuse(format!("`{}` of an address", self.code.operation(self.site)))),
        };
        let (result, is_undefined) = Lane::apply(op, flags, operands, width).ok_or_else(|| self.refuse_operation())?;
        if let (Op::Binary(op), [_, divisor]) = (op, operands)
            && meaning::is_division(op)
        {
            self.require_value(state, divisor, "a divisor")?;
            self.require_defined(state, !divisor.bits.is_zero(), "it divides by zero")?;
        }
        self.require_defined(state, !is_undefined, "it divides the signed minimum by -1")?;
        Ok(result)
    }

    fn freeze(&mut self, state: &State<W>, lane: Lane<W>) -> Run<Lane<W>> {
        let open = lane.is_poison.select(lane.unset.all_ones(), lane.unset);
        if open.known() == Some(0) {
            return Ok(lane);
        }
        let (lane, is_used, width) = (self.as_integer(lane)?, !open.is_zero(), lane.width());
        let any = self.arbitrary(state, is_used, width);
        Ok(Lane::of(is_used.select(lane.bits & !open | any & open, lane.bits)))
    }

    /// The same bits in lanes of another width.
    fn regroup(&self, lanes: &[Lane<W>], width: u32) -> Run<Contents<W>> {
        let old = lanes[0].width();
        let lanes = lanes.iter().map(|&lane| self.as_integer(lane)).collect::<Run<Vec<_>>>()?;
        let new_lane = |start: u32| {
            let piece = |at: u32| {
                let (low, high) = (start.max(at * old), (start + width).min((at + 1) * old));
                lanes[at as usize].rearranged(|bits| bits.extract(low - at * old, high - low))
            };
            (start / old + 1..(start + width).div_ceil(old)).fold(piece(start / old), |low, at| piece(at).concat(low))
        };
        Ok((0..old * lanes.len() as u32).step_by(width as usize).map(new_lane).collect())
    }
}

fn is_index<W: Inspect>(index: Lane<W>, at: usize) -> W::Bool {
    let bits = index.bits.zext(index.width().max(32));
    bits.equals(bits.constant(at as u64))
}

/// The lane at `index`, or poison if there is none.
fn element<W: Inspect>(vector: &[Lane<W>], index: Lane<W>) -> Lane<W> {
    let choose = |otherwise, (at, &lane)| Lane::choose(is_index(index, at), lane, otherwise);
    vector.iter().enumerate().fold(Lane::poison(vector[0].width()), choose).poisoned_if(index.is_spoilt())
}

/// The operation that a reduction folds over the lanes.
fn reduction(intrinsic: Intrinsic) -> Option<Op> {
    Some(match intrinsic {
        Intrinsic::ReduceAdd => Op::Binary(Binary::Add),
        Intrinsic::ReduceMul => Op::Binary(Binary::Mul),
        Intrinsic::ReduceAnd => Op::Binary(Binary::And),
        Intrinsic::ReduceOr => Op::Binary(Binary::Or),
        Intrinsic::ReduceXor => Op::Binary(Binary::Xor),
        Intrinsic::ReduceUmin => Op::Intrinsic(Intrinsic::Umin),
        Intrinsic::ReduceUmax => Op::Intrinsic(Intrinsic::Umax),
        Intrinsic::ReduceSmin => Op::Intrinsic(Intrinsic::Smin),
        Intrinsic::ReduceSmax => Op::Intrinsic(Intrinsic::Smax),
        _ => return None,
    })
}
