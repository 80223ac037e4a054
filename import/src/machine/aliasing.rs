//! Accesses that are said never to meet: by `noalias` parameters, by their types, or by their scopes.
//!
//! Each access is put in some classes. Behaviour is undefined if two accesses of classes that exclude each other share
//! a byte, and either of them writes.

use std::collections::BTreeMap;
use std::ops::Range;

use soundbits_domain::Boolean;

use super::class::Class;
use super::frames::Frame;
use super::guards::Bases;
use super::pointers::Place;
use super::{Machine, Run};
use crate::folded::Inspect;
use crate::state::State;
use soundbits_llvm::ir::{Marker, Op, Scope};

/// The reads or the writes of one class, to one object.
struct Accesses<'a, W: Inspect> {
    class: Class<'a, W>,
    is_write: bool,
    /// By a start and an end: where there was such an access. It covers every path, so states need not merge it.
    spans: BTreeMap<(usize, usize), W::Bool>,
}

/// The accesses so far, by object.
pub struct History<'a, W: Inspect>(BTreeMap<u32, Vec<Accesses<'a, W>>>);

impl<W: Inspect> Default for History<'_, W> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<W: Inspect> History<'_, W> {
    /// Drops what nothing after this call can meet.
    pub fn forget(&mut self, frame: &Frame<W>) {
        self.0.split_off(&frame.first_local);
        for accesses in self.0.values_mut() {
            accesses.retain(|it| match it.class {
                Class::Through(guard) | Class::Around(guard) => !frame.guards.contains(&guard),
                Class::Scoped { epoch, .. } => epoch != frame.epoch,
                Class::Typed(_) => true,
            });
        }
    }
}

impl<'a, W: Inspect> Machine<'a, W> {
    /// What the metadata of the instruction at `self.site` say of all its accesses.
    pub(super) fn classes(&self, state: &State<W>) -> Vec<Class<'a, W>> {
        let Some(frame) = self.frames.last() else { return Vec::new() };
        let (mut classes, mut inside, mut outside) = (Vec::new(), Vec::new(), Vec::new());
        let with_epoch = |&scope: &Scope| (scope, state.epoch_of(scope.number));
        for marker in self.markers() {
            match marker {
                Marker::Typed(path) => classes.push(Class::Typed(path)),
                Marker::InScopes(scopes) => inside.extend(scopes.iter().map(with_epoch)),
                Marker::OutsideScopes(scopes) => outside.extend(scopes.iter().map(with_epoch)),
                _ => {}
            }
        }
        if !inside.is_empty() || !outside.is_empty() {
            classes.push(Class::Scoped { epoch: frame.epoch, inside, outside });
        }
        classes
    }

    /// Begins the scopes that the instruction at `self.site` declares.
    pub(super) fn begin_scopes(&mut self, state: &mut State<W>) {
        self.last_epoch += 1;
        for marker in self.markers() {
            if let Marker::BeginsScopes(scopes) = marker {
                state.scopes.extend(scopes.iter().map(|scope| (scope.number, W::new(32, self.last_epoch.into()))));
            }
        }
    }

    /// Requires that an access of `size` bytes to a variable meets none that it must not.
    pub(super) fn require_apart(
        &mut self,
        state: &State<W>,
        bases: &Bases<W::Bool>,
        place: &Place<W>,
        size: usize,
        is_write: bool,
    ) -> Run<()> {
        let whole = place.offset..place.offset + size;
        // A call's metadata are in its frame.
        let is_call = !matches!(self.function().value(self.site.value).op, Op::Load | Op::Store);
        let own = if is_call { Vec::new() } else { self.classes(state) };
        let mut classes = Vec::from_iter(own.into_iter().map(|class| (class, place.is_it)));
        for frame in &self.frames {
            classes.extend(
                frame.classes.iter().filter(|_| place.object < frame.first_local).map(|it| (it.clone(), place.is_it)),
            );
            for number in frame.guards.clone().filter(|&number| self.guard_at(number).is_exclusive) {
                let object = self.guard_at(number).argument.object;
                let is_there = place.is_it & object.equals(object.constant(place.object.into()));
                let is_base = bases.get(&number).copied().unwrap_or(W::Bool::constant(false));
                classes.extend([
                    (Class::Through(number), is_there & is_base),
                    (Class::Around(number), is_there & !is_base),
                ]);
            }
        }
        for (class, occurs) in classes {
            self.note_access(state, place.object, whole.clone(), (class, is_write), occurs)?;
        }
        let fields =
            self.markers().iter().filter_map(|it| if let Marker::Fields(fields) = it { Some(fields) } else { None });
        for (bytes, path) in fields.flatten().filter(|(bytes, _)| bytes.end <= size as u64) {
            let span = place.offset + bytes.start as usize..place.offset + bytes.end as usize;
            self.note_access(state, place.object, span, (Class::Typed(path), is_write), place.is_it)?;
        }
        Ok(())
    }

    fn note_access(
        &mut self,
        state: &State<W>,
        object: u32,
        span: Range<usize>,
        (class, is_write): (Class<'a, W>, bool),
        occurs: W::Bool,
    ) -> Run<()> {
        if W::decided(occurs) == Some(false) {
            return Ok(());
        }
        let (all, mut meetings) = (self.history.0.entry(object).or_default(), Vec::new());
        let mut steps = all.len();
        for earlier in all.iter().filter(|earlier| is_write || earlier.is_write) {
            if let Some((are_apart, what)) = class.excludes(&earlier.class) {
                let overlapping = earlier.spans.range(..(span.end, 0)).filter(|((_, end), _)| *end > span.start);
                meetings.extend(overlapping.map(|(_, &occurred)| (occurred & are_apart, what)));
                steps += earlier.spans.len();
            }
        }
        let at = all.iter().position(|it| it.class == class && it.is_write == is_write).unwrap_or_else(|| {
            all.push(Accesses { class, is_write, spans: BTreeMap::new() });
            all.len() - 1
        });
        let occurred = all[at].spans.entry((span.start, span.end)).or_insert(W::Bool::constant(false));
        *occurred = *occurred | state.is_reached() & occurs;
        self.spend(steps / 16)?;
        meetings.into_iter().try_for_each(|(occurred, what)| self.require_defined(state, !(occurs & occurred), what))
    }
}
