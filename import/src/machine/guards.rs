//! What a callee may do through a pointer that it was given.
//!
//! A parameter whose attributes limit that gets a *guard*. The pointer carries the guard's number, as does all that is
//! made from it, and the guard has the number that the pointer came with. So an access can find every parameter that it
//! is based on.

use std::collections::BTreeMap;
use std::ops::Range;
use std::rc::Rc;

use soundbits_domain::Boolean;

use super::pointers::Place;
use super::{Machine, Run};
use crate::bytes::Byte;
use crate::folded::Inspect;
use crate::lane::Lane;
use crate::state::State;
use soundbits_llvm::ir::{Access, Flags, Marker};

pub struct Guard<W: Inspect> {
    /// The pointer as it was passed.
    pub argument: Lane<W>,
    pub is_exclusive: bool,
    /// What may be done through it during the call.
    during: Access,
    /// And afterwards, through a copy that was stored, or one that was returned.
    stored: Access,
    returned: Access,
    shows_address: bool,
    initializes: Vec<Range<i64>>,
    is_dead_on_return: bool,
    /// The callee's first object.
    first_local: u32,
    is_over: bool,
}

/// The guards that a pointer may be based on, each with the condition that it is.
pub type Bases<B> = BTreeMap<u32, B>;

impl<W: Inspect> Guard<W> {
    fn watches_writes(&self) -> bool {
        !self.is_over && (self.during == Access::WRITE || self.is_dead_on_return || !self.initializes.is_empty())
    }

    /// Whether it initialises the byte at this offset in its object.
    fn initializes(&self, offset: usize) -> W::Bool {
        let place = self.argument.bits.constant(offset as u64) - self.argument.bits;
        let has = |range: &Range<i64>| {
            (place - place.constant(range.start as u64)).ult(place.constant(range.end.wrapping_sub(range.start) as u64))
        };
        self.initializes.iter().map(has).fold(W::Bool::constant(false), |any, next| any | next)
    }
}

impl<W: Inspect> Machine<'_, W> {
    /// The pointer as the callee gets it. `limit` is what a `memory` attribute allows through the arguments.
    pub(super) fn guard(
        &mut self,
        argument: Lane<W>,
        markers: &[&Marker],
        limit: Option<Access>,
        first_local: u32,
    ) -> Lane<W> {
        let mut guard = Guard {
            argument,
            is_exclusive: false,
            during: limit.unwrap_or(Access::ANY),
            stored: Access::ANY,
            returned: Access::ANY,
            shows_address: true,
            initializes: Vec::new(),
            is_dead_on_return: false,
            first_local,
            is_over: false,
        };
        let mut is_needed = limit.is_some();
        for marker in markers {
            match **marker {
                Marker::NoAlias => guard.is_exclusive = true,
                Marker::Access(access) => guard.during = guard.during & access,
                Marker::Initializes(ref ranges) => guard.initializes.extend_from_slice(ranges),
                Marker::DeadOnReturn => guard.is_dead_on_return = true,
                Marker::Captures { address, stored, returned } => {
                    guard.shows_address &= address;
                    (guard.stored, guard.returned) = (guard.stored & stored, guard.returned & returned);
                }
                _ => continue,
            }
            is_needed = true;
        }
        if !is_needed {
            return argument;
        }
        self.guards.push(guard);
        Lane { guard: argument.guard.constant(self.guards.len() as u64), ..argument }
    }

    pub(super) fn guard_at(&self, number: u32) -> &Guard<W> {
        &self.guards[number as usize - 1]
    }

    pub(super) fn bases(&mut self, pointer: &Lane<W>) -> Run<Bases<W::Bool>> {
        let (mut bases, mut pending) = (Bases::new(), Bases::new());
        let (mut word, mut is_on_the_way) = (pointer.guard, W::Bool::constant(true));
        loop {
            for number in word.literals().expect("a guard is chosen among literals").into_iter().filter(|&it| it > 0) {
                let is_base = pending.entry(number as u32).or_insert(W::Bool::constant(false));
                *is_base = *is_base | is_on_the_way & word.equals(word.constant(number));
            }
            // A guard leads to earlier ones only.
            let Some((number, is_base)) = pending.pop_last() else { break };
            bases.insert(number, is_base);
            (word, is_on_the_way) = (self.guard_at(number).argument.guard, is_base);
        }
        self.spend(bases.len() / 4).map(|()| bases)
    }

    /// Requires that the calls under way, and those that the pointer outlived, allow this access to a variable.
    pub(super) fn require_permission(
        &mut self,
        state: &State<W>,
        bases: &Bases<W::Bool>,
        place: &Place<W>,
        wanted: Access,
    ) -> Run<()> {
        let mut breaches = Vec::new();
        for (&number, &is_base) in bases {
            let guard = self.guard_at(number);
            // To read what may only be written gives poison.
            if !guard.is_over && guard.during != Access::WRITE && !guard.during.allows(wanted) {
                breaches.push((is_base, "it accesses memory through a parameter whose attributes forbid that"));
            } else if guard.is_over && !(guard.stored | guard.returned).allows(wanted) {
                breaches.push((is_base, "it accesses memory through a pointer that a callee promised not to capture"));
            }
        }
        for frame in self.frames.iter().filter(|frame| place.object < frame.first_local) {
            if place.object >= frame.first_forbidden {
                breaches.push((W::Bool::constant(true), "a `tail` call accesses its caller's locals"));
            } else if !frame.other_memory.allows(wanted) {
                let is_other =
                    bases.range(frame.guards.clone()).fold(W::Bool::constant(true), |all, base| all & !*base.1);
                breaches.push((is_other, "it accesses memory that a `memory` attribute forbids"));
            }
        }
        breaches.into_iter().try_for_each(|(occurs, what)| self.require_defined(state, !(place.is_it & occurs), what))
    }

    /// Makes poison of the bytes that must be written before they are read, and have not been.
    pub(super) fn hide_unwritten(
        &self,
        state: &State<W>,
        bases: &Bases<W::Bool>,
        place: &Place<W>,
        bytes: &mut [Byte<W>],
    ) {
        for (&number, &is_base) in bases.iter().filter(|base| self.guard_at(*base.0).watches_writes()) {
            let (guard, written) = (self.guard_at(number), state.written.get(&(number, place.object)));
            for (at, byte) in (place.offset..).zip(bytes.iter_mut()) {
                let is_due = W::Bool::constant(guard.during == Access::WRITE) | guard.initializes(at);
                let is_hidden = is_base & is_due & written.map_or(W::Bool::constant(true), |written| !written[at]);
                if W::decided(is_hidden) != Some(false) {
                    byte.whole = Rc::new(byte.whole.poisoned_if(is_hidden));
                }
            }
        }
    }

    /// Notes a write of `bytes` to a variable, which is at `place` where `is_it` holds.
    pub(super) fn note_write(
        &mut self,
        state: &mut State<W>,
        bases: &Bases<W::Bool>,
        (place, is_it): (&Place<W>, W::Bool),
        bytes: &[Byte<W>],
    ) -> Run<()> {
        let is_ordered = self.markers().contains(&Marker::Ordered)
            || self.function().value(self.site.value).flags.contains(Flags::MAY_STOP);
        let (size, mut is_early) = (state.objects[&place.object].bytes.len(), W::Bool::constant(false));
        for (&number, &is_base) in bases.iter().filter(|base| self.guard_at(*base.0).watches_writes()) {
            let unwritten = || vec![W::Bool::constant(false); size].into();
            let written = Rc::make_mut(state.written.entry((number, place.object)).or_insert_with(unwritten));
            for (at, is_written) in written.iter_mut().enumerate().skip(place.offset).take(bytes.len()) {
                if is_ordered {
                    is_early = is_early | is_it & is_base & self.guard_at(number).initializes(at) & !*is_written;
                }
                *is_written = *is_written | is_it & is_base;
            }
        }
        self.require_defined(state, !is_early, "a volatile or atomic write initialises a parameter")?;

        // Once the call is over, a stored copy cannot be told from the result.
        for byte in bytes.iter().filter(|byte| byte.index == 0 && !byte.whole.is_integer()) {
            for (number, is_base) in self.bases(&byte.whole)? {
                let guard = self.guard_at(number);
                if !guard.is_over && place.object < guard.first_local && !guard.stored.allows(guard.returned) {
                    self.require_defined(state, !(is_it & is_base), "it stores a pointer that it may only return")?;
                }
            }
        }
        Ok(())
    }

    /// Requires that comparing the two pointers tells nothing of an address that a callee promised not to capture.
    pub(super) fn require_comparable(&mut self, state: &State<W>, x: &Lane<W>, y: &Lane<W>) -> Run<()> {
        let bases = [self.bases(x)?, self.bases(y)?];
        let mut tells = W::Bool::constant(false);
        for number in bases.iter().flat_map(Bases::keys).filter(|&&number| !self.guard_at(number).shows_address) {
            let [x, y] = bases.each_ref().map(|it| it.get(number).copied().unwrap_or(W::Bool::constant(false)));
            tells = tells | W::Bool::constant(!self.guard_at(*number).is_over) & (x ^ y);
        }
        self.require_defined(state, !tells, "it compares an address that it promised not to capture")
    }

    /// Does what the guards of a call say of its return.
    pub(super) fn end_guards(&mut self, state: &mut State<W>, numbers: Range<u32>) -> Run<()> {
        let written = state.written.split_off(&(numbers.start, 0));
        for number in numbers {
            let guard = self.guard_at(number);
            let targets = if guard.watches_writes() { self.targets(state, &guard.argument) } else { Vec::new() };
            let mut steps = 0;
            for target in targets.into_iter().filter(|target| !target.is_global) {
                let written = written.get(&(number, target.number));
                let object = state.objects.get_mut(&target.number).expect("a target exists");
                steps += object.bytes.len() / 16;
                for at in 0..object.bytes.len() {
                    let is_written = written.map_or(W::Bool::constant(false), |written| written[at]);
                    let is_dead = W::Bool::constant(guard.is_dead_on_return) & is_written;
                    let is_unset = target.is_it & guard.initializes(at) & !is_written;
                    for (is_lost, lane) in [(is_dead, Lane::poison(8)), (is_unset, Lane::undef(8))] {
                        if W::decided(is_lost) != Some(false) {
                            Rc::make_mut(object).bytes.overwrite(at, is_lost, &[Byte::of(lane)]);
                        }
                    }
                }
            }
            self.guards[number as usize - 1].is_over = true;
            self.spend(steps)?;
        }
        Ok(())
    }
}
