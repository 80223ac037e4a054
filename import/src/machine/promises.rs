//! What attributes and metadata promise of a value.

use soundbits_domain::{Boolean, Word};

use super::{Machine, Run};
use crate::folded::Inspect;
use crate::lane::{Contents, Lane};
use crate::state::State;
use crate::wide::Wide;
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
                let keeps = |lane: &Lane<W>| Ok(lane.unset.is_zero() & self.keeps(state, lane, marker)?);
                lanes = lanes.iter().map(|lane| Ok(lane.poisoned_if(!keeps(lane)?))).collect::<Run<_>>()?;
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
        Ok(lanes)
    }

    fn keeps(&self, state: &State<W>, lane: &Lane<W>, marker: &Marker) -> Run<W::Bool> {
        Ok(match marker {
            Marker::Range(ranges) => {
                let bits = self.as_integer(*lane)?.bits;
                let word =
                    |it: u128| Wide::from_limbs(bits.width(), W::new(64, it as u64), W::new(64, (it >> 64) as u64));
                let is_within = |&(start, end): &(u128, u128)| (bits - word(start)).ult(word(end) - word(start));
                ranges.iter().map(is_within).fold(W::Bool::constant(false), |any, next| any | next)
            }
            &Marker::Aligned(alignment) => self.is_aligned(state, lane, alignment),
            _ => lane.object.is_zero().select(!lane.bits.is_zero(), self.is_near_its_object(state, lane)),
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
