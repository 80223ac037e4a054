//! Memory: allocas, constant globals, and pointers into them. No object has an address, so nothing can depend on one.

use std::rc::Rc;

use soundbits_domain::{Boolean, Word};

use super::types::Slot;
use super::{Machine, Run};
use crate::import::folded::Inspect;
use crate::import::lane::{Lane, Lanes};
use crate::import::state::{Byte, Object, State};
use crate::import::wide::Wide;
use crate::ir::{Flags, GlobalId, ValueId};

/// The most bytes in an alloca or in one copy.
pub const LARGEST_OBJECT: u64 = 1 << 16;
/// The most places that one access with an unknown address may have.
const MOST_PLACES: usize = 4096;

/// An object that a pointer may point into.
struct Target<W: Inspect> {
    number: u32,
    is_it: W::Bool,
    /// Unless it is a global whose content is not known.
    size: Option<u64>,
    alignment: u64,
}

/// Where an access may be.
struct Place<W: Inspect> {
    object: u32,
    offset: usize,
    is_it: W::Bool,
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

    /// A pointer of this `width` to a new object.
    pub fn allocate(&mut self, state: &mut State<W>, object: Object<W>, width: u32) -> Lane<W> {
        self.last_object += 1;
        state.objects.insert(self.last_object, Rc::new(object));
        Lane::pointer(width, self.last_object)
    }

    pub(super) fn alloca(&mut self, state: &mut State<W>, size: u64, count: Lane<W>, width: u32) -> Run<Lane<W>> {
        let size = self.length(state, count, size)?;
        let is_alive = W::Bool::constant(!self.plan()?.scoped.contains(&self.site.value));
        Ok(self.allocate(state, Object { is_alive, ..Object::uninitialised(size, self.alignment()) }, width))
    }

    /// The bytes in `count` items of this `size`.
    pub(super) fn length(&mut self, state: &State<W>, count: Lane<W>, size: u64) -> Run<u64> {
        self.require_value(state, &count, "a length")?;
        let count = self.as_integer(count)?.bits.known().ok_or_else(|| self.refuse("memory of a variable length"))?;
        let length = count.checked_mul(size).filter(|&length| length <= LARGEST_OBJECT);
        let length = length.ok_or_else(|| self.refuse(format!("an object of more than {LARGEST_OBJECT} bytes")))?;
        self.spend(length as usize / 16).map(|()| length)
    }

    /// What the instruction at `self.site` says of its address.
    pub(super) fn alignment(&self) -> u64 {
        self.function().detail().instructions.get(&self.site.value).map_or(1, |detail| detail.alignment.max(1))
    }

    /// Whether the last of `operands` points into an alloca, which nothing else can change.
    pub(super) fn is_local(&self, state: &State<W>, operands: &[Lanes<W>]) -> bool {
        let object = operands.last().and_then(|pointer| pointer[0].object.known());
        object.and_then(|number| state.objects.get(&(number as u32))).is_some_and(|object| object.is_writable)
    }

    fn targets(&self, state: &State<W>, pointer: &Lane<W>) -> Vec<Target<W>> {
        let target = |number: u32| {
            let (size, alignment) = match state.objects.get(&number) {
                Some(object) => (Some(object.bytes.len() as u64), object.alignment),
                None => {
                    let alignment = *self.globals.get(&number)?;
                    (
                        self.code.module.globals[number as usize - 1].content.as_ref().map(|it| it.len() as u64),
                        alignment,
                    )
                }
            };
            let is_it = pointer.object.equals(pointer.object.constant(number.into()));
            (W::decided(is_it) != Some(false)).then_some(Target { number, is_it, size, alignment })
        };
        match pointer.object.literals() {
            Some(numbers) => numbers.into_iter().filter_map(|number| target(number as u32)).collect(),
            None => state.objects.keys().chain(self.globals.keys()).copied().filter_map(target).collect(),
        }
    }

    /// Whether it is in its object or just past it, or else null.
    pub(super) fn is_in_bounds(&self, state: &State<W>, pointer: &Lane<W>) -> W::Bool {
        // A global of unknown size is refused when it is read.
        let fits = |size| pointer.bits.ule(pointer.bits.constant(size));
        let is_in = |it: &Target<W>| it.size.map_or(it.is_it, |size| it.is_it & fits(size));
        self.targets(state, pointer).iter().fold(pointer.object.is_zero() & fits(0), |any, target| any | is_in(target))
    }

    pub(super) fn is_aligned(&self, state: &State<W>, pointer: &Lane<W>, alignment: u64) -> W::Bool {
        let offset_is = (pointer.bits & pointer.bits.constant(alignment - 1)).is_zero();
        let targets = if alignment > 1 { self.targets(state, pointer) } else { Vec::new() };
        targets.iter().filter(|target| target.alignment < alignment).fold(offset_is, |all, target| all & !target.is_it)
    }

    /// `getelementptr`. With any flag, a step that leaves the object gives poison.
    pub(super) fn offset(&self, state: &State<W>, base: Lane<W>, steps: &[Lanes<W>], flags: Flags) -> Run<Lane<W>> {
        let (mut pointer, width) = (base, base.width());
        for step in steps.chunks(2) {
            let (index, stride) = (self.as_integer(step[0][0])?, step[1][0].bits);
            let count = index.bits.sext(index.width().max(width)).trunc(width);
            pointer = Lane { bits: pointer.bits + count * stride, origin: pointer.origin.or(index.origin), ..pointer }
                .poisoned_if(index.is_spoilt() | !base.unset.is_zero());
            if flags.intersects(Flags::INBOUNDS | Flags::NSW | Flags::NUW) {
                let most = (u64::MAX >> (65 - width)).checked_div(stride.known().expect("a stride is a literal"));
                let whole = index.bits.sext(index.width().max(width));
                let is_small = most.map_or(W::Bool::constant(true), |most| whole.abs().ule(whole.constant(most)));
                let goes_back = W::Bool::constant(flags.contains(Flags::NUW)) & (count * stride).is_negative();
                let stays =
                    self.is_in_bounds(state, &base) & self.is_in_bounds(state, &pointer) & is_small & !goes_back;
                pointer = pointer.poisoned_if(!stays & !count.is_zero());
            }
        }
        Ok(pointer)
    }

    /// Requires that `size` bytes at `pointer` exist, and gives where they may be.
    fn places(&mut self, state: &State<W>, pointer: &Lane<W>, size: u64, alignment: u64) -> Run<Vec<Place<W>>> {
        self.require_value(state, pointer, "an address")?;
        let (mut places, mut exists, offset) = (Vec::new(), W::Bool::constant(false), pointer.bits);
        for Target { number, is_it, size: room, .. } in self.targets(state, pointer) {
            let room = room.ok_or_else(|| {
                let name = self.code.global_name(GlobalId(number - 1));
                self.refuse(format!(
                    "an access to the global {name}, which this file does not define as constant integers"
                ))
            })?;
            let Some(last) = room.checked_sub(size) else { continue };
            exists = exists | is_it & offset.ule(offset.constant(last));
            let offsets = offset.known().map_or(0..=last, |known| known..=known.min(last)).step_by(alignment as usize);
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

    /// Outside its lifetime an object reads as poison.
    fn bytes_at(&self, state: &State<W>, place: &Place<W>, size: usize) -> Vec<Byte<W>> {
        let range = place.offset..place.offset + size;
        let Some(object) = state.objects.get(&place.object) else {
            let global = &self.code.module.globals[place.object as usize - 1];
            let content = global.content.as_ref().expect("it has a size");
            let is_unset = |at| global.undefined.iter().any(|bytes| bytes.contains(&at));
            let byte = |at| if is_unset(at) { Lane::undef(8) } else { Lane::constant(8, content[at].into()) };
            return range.map(byte).flat_map(Byte::split).collect();
        };
        let mut bytes = object.bytes[range].to_vec();
        if W::decided(object.is_alive) != Some(true) {
            bytes.iter_mut().for_each(|byte| byte.whole = Rc::new(byte.whole.poisoned_if(!object.is_alive)));
        }
        bytes
    }

    pub(super) fn read(&mut self, state: &State<W>, pointer: &Lane<W>, size: u64, alignment: u64) -> Run<Vec<Byte<W>>> {
        let places = self.places(state, pointer, size, alignment)?;
        let Some((last, others)) = places.split_last() else { return Ok(Object::uninitialised(size, 1).bytes) };
        let mut bytes = self.bytes_at(state, last, size as usize);
        for place in others {
            Byte::overwrite(&mut bytes, place.is_it, &self.bytes_at(state, place, size as usize));
        }
        Ok(bytes)
    }

    pub(super) fn write(
        &mut self,
        state: &mut State<W>,
        pointer: &Lane<W>,
        bytes: &[Byte<W>],
        alignment: u64,
    ) -> Run<()> {
        let places = self.places(state, pointer, bytes.len() as u64, alignment)?;
        for place in &places {
            let is_it = if places.len() == 1 { W::Bool::constant(true) } else { place.is_it };
            let is_alive = match state.objects.get_mut(&place.object).map(Rc::make_mut) {
                Some(object) if object.is_writable => {
                    Byte::overwrite(&mut object.bytes[place.offset..][..bytes.len()], is_it, bytes);
                    object.is_alive
                }
                Some(_) => return Err(self.refuse("a write to an operand that is passed by reference")),
                None => W::Bool::constant(false),
            };
            self.require_defined(state, is_it.implies(is_alive), "it writes to a constant, or outside a lifetime")?;
        }
        Ok(())
    }

    /// The bytes that a value takes.
    fn extent(&self, slots: &[Slot]) -> Run<u64> {
        match slots
            .iter()
            .try_fold(0, |_, slot| slot.offset.is_multiple_of(8).then(|| slot.offset + u64::from(slot.width)))
        {
            Some(bits) if bits <= 8 * LARGEST_OBJECT => Ok(bits.div_ceil(8)),
            _ => Err(self.refuse("a value in memory that is too large, or whose lanes share a byte")),
        }
    }

    pub fn load(&mut self, state: &State<W>, pointer: Lane<W>, slots: &[Slot], alignment: u64) -> Run<Lanes<W>> {
        let size = self.extent(slots)?;
        let places = self.places(state, &pointer, size, alignment)?;
        let mut lanes: Option<Lanes<W>> = None;
        for place in places.iter().rev() {
            let bytes = self.bytes_at(state, place, size as usize);
            let lane = |(at, slot): (usize, &Slot)| {
                let stored = Byte::join(&bytes[slot.offset as usize / 8..][..slot.width.div_ceil(8) as usize]);
                // Only what was stored as this type can be loaded as a type that does not fill its bytes.
                let here = stored.rearranged(|bits| bits.trunc(slot.width));
                let rest = (stored.bits & !stored.unset) >> slot.width;
                let here =
                    Lane { unset: rest.is_zero().select(here.unset, Wide::new(slot.width, 0).all_ones()), ..here };
                lanes.as_ref().map_or(here, |elsewhere| Lane::choose(place.is_it, here, elsewhere[at]))
            };
            lanes = Some(slots.iter().enumerate().map(lane).collect());
        }
        Ok(lanes.unwrap_or_else(|| slots.iter().map(|slot| Lane::poison(slot.width)).collect()))
    }

    pub(super) fn store(
        &mut self,
        state: &mut State<W>,
        pointer: Lane<W>,
        value: &[Lane<W>],
        slots: &[Slot],
    ) -> Run<()> {
        let mut bytes = Object::uninitialised(self.extent(slots)?, 1).bytes;
        for (&lane, slot) in value.iter().zip(slots) {
            bytes[slot.offset as usize / 8..].iter_mut().zip(Byte::split(lane)).for_each(|(old, new)| *old = new);
        }
        self.write(state, &pointer, &bytes, self.alignment())
    }
}
