//! Memory: allocas and constant globals, and loading from them and storing to them.

use std::rc::Rc;

use soundbits_domain::{Boolean, Word};

use super::guards::Bases;
use super::pointers::Place;
use super::types::Slot;
use super::{Machine, Run};
use crate::bytes::Byte;
use crate::folded::Inspect;
use crate::lane::{Contents, Lane};
use crate::state::{Object, State};
use soundbits_llvm::ir::{Access, Layout, Marker, Scalar, Type};

/// The most bytes in an alloca or in one copy.
pub const LARGEST_OBJECT: u64 = 1 << 18;

/// The places that an access may go to, and the guarded pointers that it is based on.
type Reached<W> = (Vec<Place<W>>, Bases<<W as Word>::Bool>);

impl<W: Inspect> Machine<'_, W> {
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
        self.detail().map_or(1, |detail| detail.alignment.max(1))
    }

    /// Whether the last of `operands` points into an alloca, which nothing else can change.
    pub(super) fn is_local(&self, state: &State<W>, operands: &[Contents<W>]) -> bool {
        let object = operands.last().and_then(|pointer| pointer[0].object.known());
        object.and_then(|number| state.objects.get(&(number as u32))).is_some_and(|object| object.is_writable)
    }

    /// Requires that an access is allowed. Gives where it may be, and the guards that it is based on.
    fn access(
        &mut self,
        state: &State<W>,
        pointer: &Lane<W>,
        size: u64,
        alignment: u64,
        wanted: Access,
    ) -> Run<Reached<W>> {
        let (places, bases) = (self.places(state, pointer, size, alignment)?, self.bases(pointer)?);
        // Anything may read a constant.
        for place in places.iter().filter(|place| state.objects.contains_key(&place.object)) {
            if self.markers().contains(&Marker::Invariant) {
                return Err(self.refuse("a variable that is accessed as if it never changed"));
            }
            self.require_permission(state, &bases, place, wanted)?;
            self.require_apart(state, &bases, place, size as usize, wanted.writes)?;
        }
        Ok((places, bases))
    }

    /// Outside its lifetime an object reads as poison.
    fn bytes_at(&self, state: &State<W>, bases: &Bases<W::Bool>, place: &Place<W>, size: u64) -> Vec<Byte<W>> {
        let range = place.offset..place.offset + size as usize;
        let Some(object) = state.objects.get(&place.object) else {
            let global = &self.code.module.globals[place.object as usize - 1];
            let content = global.content.as_ref().expect("it has a place");
            let is_unset = |at| global.undefined.iter().any(|bytes| bytes.contains(&at));
            let byte = |at| if is_unset(at) { Lane::undef(8) } else { Lane::constant(8, content[at].into()) };
            return range.map(byte).map(Byte::of).collect();
        };
        let mut bytes = object.bytes.get(range);
        if W::decided(object.is_alive) != Some(true) {
            bytes.iter_mut().for_each(|byte| byte.whole = Rc::new(byte.whole.poisoned_if(!object.is_alive)));
        }
        self.hide_unwritten(state, bases, place, &mut bytes);
        bytes
    }

    pub(super) fn read(&mut self, state: &State<W>, pointer: &Lane<W>, size: u64, alignment: u64) -> Run<Vec<Byte<W>>> {
        let (places, bases) = self.access(state, pointer, size, alignment, Access::READ)?;
        let Some((last, others)) = places.split_last() else { return Ok(Byte::uninitialised(size)) };
        let mut bytes = self.bytes_at(state, &bases, last, size);
        for place in others {
            Byte::overwrite(&mut bytes, place.is_it, &self.bytes_at(state, &bases, place, size));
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
        let is_operand = |number| state.objects.get(&number).is_some_and(|object| !object.is_writable);
        if self.targets(state, pointer).iter().any(|target| is_operand(target.number)) {
            return Err(self.refuse("a write to an operand that is passed by reference"));
        }
        let (places, bases) = self.access(state, pointer, bytes.len() as u64, alignment, Access::WRITE)?;
        for place in &places {
            let is_it = if places.len() == 1 { W::Bool::constant(true) } else { place.is_it };
            let mut is_alive = W::Bool::constant(false);
            if let Some(object) = state.objects.get_mut(&place.object).map(Rc::make_mut) {
                object.bytes.overwrite(place.offset, is_it, bytes);
                is_alive = object.is_alive;
                self.note_write(state, &bases, (place, is_it), bytes)?;
            }
            self.require_defined(state, is_it.implies(is_alive), "it writes to a constant, or outside a lifetime")?;
        }
        Ok(())
    }

    /// The bytes that a load or a store of this type covers. For a struct or an array, that is its padding too.
    pub(super) fn extent(&self, ty: Type) -> Run<u64> {
        let slots = self.slots(ty)?;
        let size = match ty.scalar {
            Scalar::Aggregate(layout) => match self.code.module.layouts[layout.0 as usize] {
                Layout::Struct { size, .. } => size,
                Layout::Array { length, stride, .. } => length.saturating_mul(stride),
            },
            _ => slots.last().map_or(0, |slot| (slot.offset + u64::from(slot.width)).div_ceil(8)),
        };
        if size > LARGEST_OBJECT || slots.iter().any(|slot| !slot.offset.is_multiple_of(8)) {
            return Err(self.refuse("a value in memory that is too large, or whose lanes share a byte"));
        }
        Ok(size)
    }

    /// The `slots` in `size` bytes.
    pub fn load(
        &mut self,
        state: &State<W>,
        pointer: Lane<W>,
        slots: &[Slot],
        size: u64,
        alignment: u64,
    ) -> Run<Contents<W>> {
        let (places, bases) = self.access(state, &pointer, size, alignment, Access::READ)?;
        let mut lanes: Option<Contents<W>> = None;
        for place in places.iter().rev() {
            let bytes = self.bytes_at(state, &bases, place, size);
            let lane = |(at, slot): (usize, &Slot)| {
                let bytes = &bytes[slot.offset as usize / 8..][..slot.width.div_ceil(8) as usize];
                let mut here = Byte::join(bytes).rearranged(|bits| bits.trunc(slot.width));
                if !slot.width.is_multiple_of(8) && bytes.iter().any(|byte| byte.odd_width != Some(slot.width)) {
                    here.unset = here.unset.all_ones();
                }
                lanes.as_ref().map_or(here, |elsewhere| Lane::choose(place.is_it, here, elsewhere[at]))
            };
            lanes = Some(slots.iter().enumerate().map(lane).collect());
        }
        Ok(lanes.unwrap_or_else(|| slots.iter().map(|slot| Lane::poison(slot.width)).collect()))
    }

    pub(super) fn store(&mut self, state: &mut State<W>, pointer: Lane<W>, value: &[Lane<W>], ty: Type) -> Run<()> {
        let mut bytes = Byte::uninitialised(self.extent(ty)?);
        for (&lane, slot) in value.iter().zip(self.slots(ty)?) {
            bytes[slot.offset as usize / 8..].iter_mut().zip(Byte::split(lane)).for_each(|(old, new)| *old = new);
        }
        self.write(state, &pointer, &bytes, self.alignment())
    }
}
