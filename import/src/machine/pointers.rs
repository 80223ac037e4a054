//! Pointers: an object and an offset. No object has an address, so a result that depends on one is not set.

use itertools::Either;
use soundbits_domain::Boolean;

use super::{Machine, Run};
use crate::folded::Inspect;
use crate::lane::{Contents, Lane};
use crate::state::State;
use soundbits_llvm::ir::{Binary, Flags, GlobalId, Op, Predicate, ValueId};

/// The most places that one access with an unknown address may have.
const MOST_PLACES: usize = 4096;

/// An object that a pointer may point into.
pub struct Target<W: Inspect> {
    pub number: u32,
    pub is_it: W::Bool,
    pub is_global: bool,
    size: u64,
    alignment: u64,
}

/// Where an access may be.
pub struct Place<W: Inspect> {
    pub object: u32,
    pub offset: usize,
    pub is_it: W::Bool,
}

/// No object lies this near to either end of the addresses, where those have 32 bits or more.
fn margin(width: u32) -> u64 {
    if width >= 32 { 4096 } else { 0 }
}

impl<W: Inspect> Machine<'_, W> {
    pub(super) fn address_of(&mut self, global: GlobalId, value: ValueId, width: u32) -> Run<Lane<W>> {
        self.require_final(global)?;
        let aligned_bits = self.function().promises.get(&value).map_or(0, |promise| promise.aligned_bits);
        self.globals.insert(global.0 + 1, 1 << aligned_bits);
        Ok(Lane::pointer(width, global.0 + 1))
    }

    /// What this file says of a weak symbol need not hold once it is linked.
    pub(super) fn require_final(&self, global: GlobalId) -> Run<()> {
        if self.code.module.globals[global.0 as usize].is_replaceable {
            let name = self.code.global_name(global);
            return Err(self.refuse(format!("a use of {name}, which the linker may replace or leave out")));
        }
        Ok(())
    }

    pub(super) fn targets(&self, state: &State<W>, pointer: &Lane<W>) -> Vec<Target<W>> {
        let target = |number: u32| {
            let variable = state.objects.get(&number).map(|object| (object.bytes.len() as u64, object.alignment));
            let global =
                || Some((self.code.module.globals.get((number as usize).checked_sub(1)?)?, self.globals.get(&number)?));
            let (size, alignment) =
                variable.or_else(|| global().map(|(it, &alignment)| (it.size.unwrap_or(0), alignment)))?;
            let is_it = pointer.object.equals(pointer.object.constant(number.into()));
            let is_global = variable.is_none();
            (W::decided(is_it) != Some(false)).then_some(Target { number, is_it, is_global, size, alignment })
        };
        match pointer.object.literals() {
            Some(numbers) => numbers.into_iter().filter_map(|number| target(number as u32)).collect(),
            None => state.objects.keys().chain(self.globals.keys()).copied().filter_map(target).collect(),
        }
    }

    /// Whether it is in its object or just past it, or else null.
    pub(super) fn is_in_bounds(&self, state: &State<W>, pointer: &Lane<W>) -> W::Bool {
        self.is_within(state, pointer, 0) | pointer.object.is_zero() & pointer.bits.is_zero()
    }

    /// Whether the address cannot have wrapped around, wherever its object lies.
    pub(super) fn is_near_its_object(&self, state: &State<W>, pointer: &Lane<W>) -> W::Bool {
        self.is_within(state, pointer, margin(pointer.width()))
    }

    fn is_within(&self, state: &State<W>, pointer: &Lane<W>, margin: u64) -> W::Bool {
        let shifted = pointer.bits + pointer.bits.constant(margin);
        let is_in = |it: &Target<W>| it.is_it & shifted.ule(shifted.constant(it.size.saturating_add(2 * margin)));
        self.targets(state, pointer).iter().fold(W::Bool::constant(false), |any, target| any | is_in(target))
    }

    pub(super) fn is_aligned(&self, state: &State<W>, pointer: &Lane<W>, alignment: u64) -> W::Bool {
        let offset_is = (pointer.bits & pointer.bits.constant(alignment - 1)).is_zero();
        let targets = if alignment > 1 { self.targets(state, pointer) } else { Vec::new() };
        targets.iter().filter(|target| target.alignment < alignment).fold(offset_is, |all, target| all & !target.is_it)
    }

    /// `getelementptr`. A step gives poison if it is `inbounds` and leaves the object, or has any flag and may wrap.
    pub(super) fn offset(&self, state: &State<W>, base: Lane<W>, steps: &[Contents<W>], flags: Flags) -> Run<Lane<W>> {
        let (mut pointer, width) = (base, base.width());
        let is_allowed = |pointer: &Lane<W>| match flags.contains(Flags::INBOUNDS) {
            true => self.is_in_bounds(state, pointer),
            false => {
                pointer.object.is_zero().select(!pointer.bits.is_negative(), self.is_near_its_object(state, pointer))
            }
        };
        for step in steps.chunks(2) {
            let (index, stride) = (self.as_integer(step[0][0])?, step[1][0].bits);
            let whole = index.bits.sext(index.width().max(width));
            let distance = whole.trunc(width) * stride;
            pointer = Lane {
                bits: distance.known().map_or_else(|| pointer.bits + distance, |it| pointer.bits.plus(it)),
                origin: pointer.origin.or(index.origin),
                ..pointer
            }
            .poisoned_if(index.is_spoilt() | !base.unset.is_zero());
            if flags.intersects(Flags::INBOUNDS | Flags::NSW | Flags::NUW) {
                let most = (u64::MAX >> (65 - width)) / stride.known().expect("a stride is a literal").max(1);
                let goes_back = W::Bool::constant(flags.contains(Flags::NUW)) & distance.is_negative();
                let stays =
                    is_allowed(&base) & is_allowed(&pointer) & whole.abs().ule(whole.constant(most)) & !goes_back;
                pointer = pointer.poisoned_if(!stays & !whole.is_zero());
            }
        }
        Ok(pointer)
    }

    /// Integers that compare or subtract as two addresses do, wherever their objects lie.
    pub(super) fn relative(&mut self, state: &State<W>, op: Op, x: Lane<W>, y: Lane<W>) -> Run<[Lane<W>; 2]> {
        use Predicate::{Eq, Ne, Uge, Ugt, Ule, Ult};
        let is_null = |lane: Lane<W>| lane.is_integer() && lane.bits.known() == Some(0);
        let is_with_null = matches!(op, Op::Compare(Eq | Ne)) && (is_null(x) || is_null(y));
        let may_wrap = match op {
            _ if is_with_null => false,
            Op::Binary(Binary::Sub) | Op::Compare(Eq | Ne) if x.object == y.object => true,
            Op::Compare(Ult | Ule | Ugt | Uge) if x.object == y.object => false,
            Op::Compare(Eq | Ne) => return self.told_apart(state, x, y),
            _ => return Err(self.refuse("an order or a difference of addresses that may be in different objects")),
        };
        if !is_with_null {
            self.require_comparable(state, &x, &y)?;
        }
        Ok([x, y].map(|lane| {
            let address = lane.bits + lane.bits.constant(margin(lane.width()) + 1);
            let is_set = W::Bool::constant(may_wrap) | lane.object.is_zero() | self.is_near_its_object(state, &lane);
            // A carry may take an offset's unset bits anywhere in the address.
            let is_set = is_set & lane.unset.is_zero();
            Lane {
                bits: lane.object.is_zero().select(lane.bits, address),
                unset: is_set.select(lane.unset, lane.unset.all_ones()),
                object: lane.object.zero(),
                ..lane
            }
        }))
    }

    /// Integers that are equal if two addresses are. Those of different objects differ while both are inside, unless the
    /// objects may share their place: one after its lifetime, or two constants.
    fn told_apart(&mut self, state: &State<W>, x: Lane<W>, y: Lane<W>) -> Run<[Lane<W>; 2]> {
        // A caller may pass one object for two references, or a constant for one.
        let is_operand = |it: &Target<W>| state.objects.get(&it.number).is_some_and(|object| !object.is_writable);
        let [ours, theirs] = [x, y].map(|pointer| self.targets(state, &pointer));
        let may_be_one = |ours: &[Target<W>], theirs: &[Target<W>]| {
            let mut others = theirs.iter().filter(|it| it.is_global || is_operand(it));
            others.any(|other| ours.iter().any(|it| is_operand(it) && it.number != other.number))
        };
        if may_be_one(&ours, &theirs) || may_be_one(&theirs, &ours) {
            return Err(self.refuse("a comparison of a reference with an address that its caller may have passed"));
        }
        self.require_comparable(state, &x, &y)?;
        let any = |pointer: &Lane<W>, holds: &dyn Fn(&Target<W>) -> W::Bool| {
            let targets = self.targets(state, pointer);
            targets.iter().fold(W::Bool::constant(false), |any, target| any | target.is_it & holds(target))
        };
        let [is_inside, is_other_inside] = [x, y].map(|pointer| {
            let is_alive =
                |it: &Target<W>| state.objects.get(&it.number).map_or(W::Bool::constant(true), |it| it.is_alive);
            let is_null = pointer.object.is_zero() & pointer.bits.is_zero();
            is_null | any(&pointer, &|it| is_alive(it) & pointer.bits.ult(pointer.bits.constant(it.size)))
        });
        let [is_global, is_other_global] = [x, y].map(|it| any(&it, &|it| W::Bool::constant(it.is_global)));
        let is_one_object = x.object.equals(y.object);
        let is_set = (is_one_object | is_inside & is_other_inside & !(is_global & is_other_global))
            & (x.unset | y.unset).is_zero();
        let differ = Lane::of(W::from_bool(!(is_one_object & x.bits.equals(y.bits))).zext(x.width()));
        let unset = is_set.select(differ.unset, differ.unset.all_ones());
        Ok([Lane { unset, ..differ }.poisoned_if(x.is_poison | y.is_poison), Lane::constant(x.width(), 0)])
    }

    /// Requires that `size` bytes at `pointer` exist, and gives where they may be.
    pub(super) fn places(
        &mut self,
        state: &State<W>,
        pointer: &Lane<W>,
        size: u64,
        alignment: u64,
    ) -> Run<Vec<Place<W>>> {
        self.require_value(state, pointer, "an address")?;
        let (mut places, mut exists, offset) = (Vec::new(), W::Bool::constant(false), pointer.bits);
        for Target { number, is_it, is_global, size: room, .. } in self.targets(state, pointer) {
            if is_global && self.code.module.globals[number as usize - 1].content.is_none() {
                let name = self.code.global_name(GlobalId(number - 1));
                return Err(self.refuse(format!(
                    "an access to the global {name}, which this file does not define as constant integers"
                )));
            }
            let Some(last) = room.checked_sub(size) else { continue };
            exists = exists | is_it & offset.ule(offset.constant(last));
            let offsets = match offset.literals() {
                Some(literals) => Either::Left(literals.into_iter().filter(|&at| at <= last)),
                None => Either::Right((0..=last).step_by(alignment as usize)),
            };
            let place =
                |at| Place { object: number, offset: at as usize, is_it: is_it & offset.equals(offset.constant(at)) };
            let possible = offsets.map(place).filter(|place: &Place<W>| W::decided(place.is_it) != Some(false));
            places.extend(possible.take(MOST_PLACES + 1));
        }
        if places.len() > MOST_PLACES {
            return Err(self.refuse(format!("an access that may be at more than {MOST_PLACES} places")));
        }
        self.spend(places.len())?;
        self.require_defined(state, exists, "it accesses memory that is outside any object")?;
        self.require_defined(state, self.is_aligned(state, pointer, alignment), "it accesses a misaligned address")?;
        Ok(places)
    }
}
