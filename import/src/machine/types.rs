//! Flattens types into lanes.

use std::ops::Range;

use soundbits_domain::MAX_WIDTH;

use super::{Code, Machine, Run};
use crate::folded::Inspect;
use soundbits_llvm::ir::{Layout, Scalar, Type, VectorLength};

/// The most integers and pointers in one value, and the most types that are looked at to find them.
const MOST_LANES: usize = 256;
const MOST_PARTS: usize = 16 * MOST_LANES;

/// An integer or a pointer in a value.
#[derive(Clone, Copy)]
pub struct Slot {
    /// In bits, as it lies in memory.
    pub offset: u64,
    pub width: u32,
    pub is_pointer: bool,
}

impl Code {
    /// # Errors
    /// With the kind of type that is not supported.
    pub fn slots(&self, ty: Type) -> Result<Vec<Slot>, String> {
        let too_large = || Err(format!("a value with more than {MOST_LANES} lanes or fields"));
        let (mut slots, mut pending) = (Vec::new(), vec![(ty, 0)]);
        for _ in 0..MOST_PARTS {
            let Some((ty, offset)) = pending.pop() else { return Ok(slots) };
            let count = match ty.lanes {
                VectorLength::None => 1,
                VectorLength::Fixed(count) => u64::from(count),
                VectorLength::Scalable => return Err("a scalable vector".into()),
            };
            match ty.scalar {
                Scalar::Void => {}
                _ if slots.len() as u64 + count > MOST_LANES as u64 => break,
                Scalar::Integer(width @ ..=MAX_WIDTH) | Scalar::Pointer(width) => {
                    let is_pointer = matches!(ty.scalar, Scalar::Pointer(_));
                    slots.extend((0..count).map(|at| Slot {
                        offset: offset + at * u64::from(width),
                        width,
                        is_pointer,
                    }));
                }
                Scalar::Integer(width) => {
                    return Err(format!("an integer of {width} bits, which is more than {MAX_WIDTH}"));
                }
                Scalar::Float(_) => return Err("floating point".into()),
                Scalar::Other => return Err("a type that is no integer, pointer, vector, struct or array".into()),
                Scalar::Aggregate(_) => {
                    let members: Vec<_> = self.members(ty).take(MOST_PARTS + 1).collect();
                    if pending.len() + members.len() > MOST_PARTS {
                        break;
                    }
                    pending.extend(
                        members.into_iter().rev().map(|(ty, at)| (ty, at.saturating_mul(8).saturating_add(offset))),
                    );
                }
            }
        }
        too_large()
    }

    /// The fields or elements of an aggregate, with their offsets in bytes.
    fn members(&self, ty: Type) -> Box<dyn Iterator<Item = (Type, u64)> + '_> {
        let Scalar::Aggregate(layout) = ty.scalar else { return Box::new(std::iter::empty()) };
        match self.module.layouts[layout.0 as usize] {
            Layout::Struct { ref fields, .. } => Box::new(fields.iter().map(|field| (field.ty, field.offset))),
            Layout::Array { element, length, stride } => Box::new((0..length).map(move |at| (element, at * stride))),
        }
    }
}

impl<W: Inspect> Machine<'_, W> {
    pub(super) fn slots(&self, ty: Type) -> Run<Vec<Slot>> {
        self.code.slots(ty).map_err(|what| self.refuse(what))
    }

    /// The lanes of an aggregate that belong to the member at these indices.
    pub(super) fn member_lanes(&self, mut ty: Type, indices: impl Iterator<Item = u64>) -> Run<Range<usize>> {
        let mut start = 0;
        for index in indices {
            let mut members = self.code.members(ty);
            for (earlier, _) in members.by_ref().take(index as usize) {
                start += self.slots(earlier)?.len();
            }
            ty = members.next().expect("the index was verified").0;
        }
        Ok(start..start + self.slots(ty)?.len())
    }
}
