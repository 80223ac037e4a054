//! What attributes and metadata promise of a value.

use soundbits_domain::Boolean;

use super::{Machine, Run};
use crate::folded::Inspect;
use crate::lane::{Contents, Lane};
use crate::state::State;
use soundbits_llvm::ir::{Marker, Pointee};

impl<W: Inspect> Machine<'_, W> {
    /// Nothing may be assumed of what is not modelled.
    pub(super) fn refuse_unknown<'m>(&self, markers: impl IntoIterator<Item = &'m Marker>) -> Run<()> {
        markers.into_iter().try_for_each(|marker| match marker {
            Marker::Unknown(what) => Err(self.refuse(what)),
            _ => Ok(()),
        })
    }

    /// Makes poison of the lanes that break a promise, and requires the rest of what `markers` say of the value.
    pub(super) fn keep_promises(
        &mut self,
        state: &State<W>,
        mut lanes: Contents<W>,
        markers: &[Marker],
        what: &str,
    ) -> Run<Contents<W>> {
        for marker in markers {
            if matches!(marker, Marker::Range(_) | Marker::Aligned(_) | Marker::NonNull) {
                let kept = |lane: &Lane<W>| Ok(lane.poisoned_if(!self.keeps(state, lane, marker)?));
                lanes = lanes.iter().map(kept).collect::<Run<_>>()?;
            }
        }
        if W::IS_NATIVE && lanes.iter().any(|lane| lane.blaming(self.site).origin != lane.origin) {
            lanes = lanes.iter().map(|lane| lane.blaming(self.site)).collect();
        }
        for (marker, lane) in markers.iter().flat_map(|marker| lanes.iter().map(move |lane| (marker, lane))) {
            match *marker {
                Marker::NoUndef => self.require_value(state, lane, what)?,
                Marker::Dereferenceable { size, or_null } => self.require_bytes(state, lane, size, or_null, what)?,
                Marker::Result(Pointee { size, .. }) => self.require_bytes(state, lane, size, false, what)?,
                Marker::Writable => {
                    let is_constant = self.targets(state, lane).into_iter().filter(|target| target.is_global);
                    let is_variable = is_constant.fold(W::Bool::constant(true), |all, target| all & !target.is_it);
                    self.require_defined(state, is_variable, "a `writable` pointer is to a constant")?;
                }
                _ => {}
            }
        }
        // A run that comes further has a value here, so no later condition need say so again.
        if markers.contains(&Marker::NoUndef) && lanes.iter().any(|lane| W::decided(lane.is_poison) != Some(false)) {
            lanes = lanes.iter().map(|&lane| Lane { is_poison: W::Bool::constant(false), ..lane }).collect();
        }
        Ok(lanes)
    }

    /// The `align` bundle of an assume: `pointer` less `offset` is a multiple of `alignment`.
    pub(super) fn assume_aligned(
        &mut self,
        state: &State<W>,
        pointer: Lane<W>,
        alignment: Lane<W>,
        offset: Option<Lane<W>>,
    ) -> Run<()> {
        for lane in [pointer, alignment].iter().chain(&offset) {
            self.require_value(state, lane, "an assumption")?;
        }
        let alignment = self.as_integer(alignment)?.bits.known();
        let alignment = alignment.ok_or_else(|| self.refuse("an assumption of an alignment that varies"))?;
        let offset = self.as_integer(offset.unwrap_or(Lane::constant(1, 0)))?.bits;
        let holds = |offset: W| {
            let start = Lane { bits: pointer.bits - offset.trunc(pointer.width()), ..pointer };
            let is_null = |lane: Lane<W>| lane.object.is_zero() & lane.bits.is_zero();
            match alignment.is_power_of_two() {
                true => self.is_aligned(state, &start, alignment),
                false => is_null(pointer) & is_null(start),
            }
        };
        // LLVM does not say how a narrow offset is extended.
        let width = offset.width().max(pointer.width());
        let holds = holds(offset.zext(width)) & holds(offset.sext(width));
        self.require_defined(state, holds, "an assumption of alignment is false")
    }

    /// Whether it does, whatever its unset bits are.
    fn keeps(&self, state: &State<W>, lane: &Lane<W>, marker: &Marker) -> Run<W::Bool> {
        Ok(match marker {
            Marker::Range(ranges) => self.as_integer(*lane)?.is_within(ranges),
            &Marker::Aligned(alignment) => lane.unset.is_zero() & self.is_aligned(state, lane, alignment),
            _ => {
                let is_near = self.is_near_its_object(state, lane);
                lane.unset.is_zero() & lane.object.is_zero().select(!lane.bits.is_zero(), is_near)
            }
        })
    }

    fn require_bytes(&mut self, state: &State<W>, start: &Lane<W>, size: u64, or_null: bool, what: &str) -> Run<()> {
        self.require_value(state, start, what)?;
        let end = Lane { bits: start.bits + start.bits.constant(size), ..*start };
        let fits = W::Bool::constant(size.unbounded_shr(start.width()) == 0) & start.bits.ule(end.bits);
        let exist = self.is_in_bounds(state, start) & self.is_in_bounds(state, &end) & fits;
        let is_excused = W::Bool::constant(or_null) & start.object.is_zero() & start.bits.is_zero();
        self.require_defined(state, exist | is_excused, "a `dereferenceable` pointer is not")
    }
}
