//! What attributes and metadata say of a value.

use soundbits_domain::MAX_WIDTH;

use super::api::{Attribute, Value};
use super::attributes::range_bounds;
use super::codes::{linkage, place, type_kind, value_kind};
use super::function::{Converter, Draft};
use super::globals;
use super::metadata::constant_bits;
use super::types::lane_type;
use crate::ir::{Flags, Scalar};

impl Converter<'_> {
    pub fn promise_for_argument(&mut self, draft: &mut Draft, function: Value, index: u32) {
        let attribute = |kind| function.attribute(place::FIRST_PARAMETER + index, kind);
        let argument = function.parameter(index);
        self.promise_by_attributes(draft, argument, attribute);
        if attribute(self.module.attributes.byval).is_some() {
            draft.promise.is_non_null |= self.objects_are_non_null(argument);
        }
        if let (Some(result), None) = (attribute(self.module.attributes.sret), attribute(self.module.attributes.align))
            && self.module.types.size(result.ty()).is_some()
        {
            draft.align(self.module.types.data_layout.alignment(result.ty()).into());
        }
    }

    pub fn promise_by_attributes(&mut self, draft: &mut Draft, value: Value, find: impl Fn(u32) -> Option<Attribute>) {
        let kinds = &self.module.attributes;
        let has = |kind| find(kind).is_some();
        if has(kinds.noundef) {
            draft.flags |= Flags::NOUNDEF;
        }
        match draft.ty.scalar {
            Scalar::Integer(..=MAX_WIDTH) => {
                let bounds = find(kinds.range).and_then(|range| range_bounds(self.module.printer.text(range)));
                draft.restrict(bounds);
            }
            Scalar::Pointer(_) => {
                let is_dereferenceable = has(kinds.dereferenceable);
                if is_dereferenceable || has(kinds.dereferenceable_or_null) {
                    draft.flags |= Flags::NOUNDEF;
                }
                draft.promise.is_non_null |=
                    has(kinds.nonnull) || is_dereferenceable && self.objects_are_non_null(value);
                draft.align(find(kinds.align).map_or(0, Attribute::number));
            }
            Scalar::Float(_) => {
                draft.promise.excluded_classes |= find(kinds.nofpclass).map_or(0, Attribute::number) as u16
            }
            _ => {}
        }
    }

    /// For a load or a call. The verifier checks the form of all but `!range` on loads only.
    pub fn promise_by_metadata(&self, draft: &mut Draft, instruction: Value, is_load: bool) {
        if !instruction.has_metadata().holds() {
            return;
        }
        let kinds = &self.module.metadata;
        if let (Scalar::Integer(..=MAX_WIDTH), Some(node)) = (draft.ty.scalar, instruction.metadata(kinds.range)) {
            let bound = |index| constant_bits(node.operand(index));
            let ranges = (0..node.operand_count() / 2).map(|pair| bound(2 * pair).zip(bound(2 * pair + 1)));
            draft.restrict(ranges.collect::<Option<Vec<_>>>().unwrap_or_default());
        }
        if !is_load {
            return;
        }
        let has = |kind| instruction.metadata(kind).is_some();
        if has(kinds.noundef) || has(kinds.dereferenceable) || has(kinds.dereferenceable_or_null) {
            draft.flags |= Flags::NOUNDEF;
        }
        if let Scalar::Pointer(_) = draft.ty.scalar {
            draft.promise.is_non_null |=
                has(kinds.nonnull) || has(kinds.dereferenceable) && self.objects_are_non_null(instruction);
            draft.align(instruction.metadata(kinds.align).map_or(0, |node| node.operand(0).bits()));
        }
    }

    pub fn promise_for_global(&mut self, draft: &mut Draft, global: Value) {
        let may_be_null = !matches!(global.kind(), value_kind::VARIABLE | value_kind::FUNCTION)
            || global.linkage() == linkage::EXTERN_WEAK
            || global.global_attachments().iter().any(|&(kind, _)| kind == self.module.metadata.absolute_symbol);
        let alignment = globals::alignment(global, &mut self.module.types, &self.module.metadata);
        self.promise_for_object(draft, global, alignment);
        draft.promise.is_non_null &= !may_be_null;
    }

    pub fn promise_for_object(&self, draft: &mut Draft, address: Value, alignment: u32) {
        draft.flags |= Flags::NOUNDEF;
        if let Scalar::Pointer(_) = draft.ty.scalar {
            draft.promise.is_non_null = self.objects_are_non_null(address);
            draft.align(alignment.into());
        }
    }

    /// Whether nothing can lie at address zero, in this pointer's address space.
    fn objects_are_non_null(&self, pointer: Value) -> bool {
        let ty = lane_type(pointer.ty());
        !self.null_is_valid && ty.kind() == type_kind::POINTER && ty.address_space() == 0
    }
}

impl Draft {
    /// Adds an alignment in bytes, unless it is 0.
    fn align(&mut self, alignment: u64) {
        if let (Scalar::Pointer(width), Some(bits)) = (self.ty.scalar, alignment.checked_ilog2()) {
            self.promise.aligned_bits = self.promise.aligned_bits.max(bits.min(width - 1));
        }
    }

    /// Adds that the value is in one of these ranges, whose ends are excluded. A promise that nothing can keep is
    /// left out.
    fn restrict(&mut self, ranges: impl IntoIterator<Item = (u128, u128)>) {
        let Scalar::Integer(width) = self.ty.scalar else { return };
        let max = u128::MAX >> (128 - width);
        let new: Vec<_> = ranges.into_iter().map(|(start, end)| (start & max, end.wrapping_sub(1) & max)).collect();
        let old = &mut self.promise.ranges;
        if old.is_empty() {
            *old = new;
        } else if *old != new {
            let (old_pieces, new_pieces) = (unwrapped(old, max), unwrapped(&new, max));
            let overlaps = old_pieces.iter().flat_map(|a| new_pieces.iter().map(|b| (a.0.max(b.0), a.1.min(b.1))));
            let common: Vec<_> = overlaps.filter(|(first, last)| first <= last).collect();
            if !common.is_empty() {
                *old = common;
            }
        }
    }
}

/// The same members, in ranges that do not wrap.
fn unwrapped(ranges: &[(u128, u128)], max: u128) -> Vec<(u128, u128)> {
    let pieces = |&(first, last)| if first <= last { vec![(first, last)] } else { vec![(0, last), (first, max)] };
    ranges.iter().flat_map(pieces).collect()
}
