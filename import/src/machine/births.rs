//! Which instruction first had each value, so that a wrong result can be traced to a line. No verdict rests on it.

use std::rc::Rc;

use super::Machine;
use crate::folded::Inspect;
use crate::lane::{Birth, Contents, Lane, Site};
use crate::state::State;
use soundbits_llvm::ir::Op;

impl<W: Inspect> Machine<'_, W> {
    /// The `result` of the instruction at `self.site`. A cast, or a minimum, only hands a value on.
    pub(super) fn note_birth(&mut self, state: &State<W>, result: Contents<W>) -> Contents<W> {
        let (function, id) = (self.function(), self.site.value);
        let op = function.value(id).op;
        if self.traced.is_none() || !matches!(op, Op::Binary(_) | Op::Intrinsic(_) | Op::Compare(_) | Op::Cast(_)) {
            return result;
        }
        let operands = function.operands_of(id).iter().filter_map(|id| state.values[id.0 as usize].as_ref()?.first());
        let born = |lane: &Lane<W>| {
            let is_it = |it: &&Lane<W>| matches!(op, Op::Cast(_)) || it.width() == lane.width() && it.bits == lane.bits;
            let earlier = operands.clone().filter(is_it).find_map(|operand| operand.birth.0);
            Lane { birth: Birth(earlier.or_else(|| self.birth())), ..*lane }
        };
        result.iter().map(born).collect()
    }

    /// What is stored at `self.site`. A literal or an operand starts there.
    pub(super) fn note_store(&mut self, value: &Contents<W>) -> Contents<W> {
        if self.traced.is_none() {
            return Rc::clone(value);
        }
        value.iter().map(|lane| Lane { birth: Birth(lane.birth.0.or_else(|| self.birth())), ..*lane }).collect()
    }

    /// What a library computes starts at the line that called it.
    fn birth(&mut self) -> Option<u32> {
        let is_own =
            |site: &Site| self.code.location(*site).is_some_and(|it| self.traced.is_some_and(|own| own(&it.file)));
        let site = [self.site].into_iter().chain(self.frames.iter().rev().map(|frame| frame.call)).find(is_own)?;
        self.record.births.push(site);
        Some(self.record.births.len() as u32 - 1)
    }
}
