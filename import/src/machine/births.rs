//! Which instruction first had each value, so that a wrong result can be traced to a line. No verdict rests on it.

use std::rc::Rc;

use super::Machine;
use crate::folded::Inspect;
use crate::lane::{Birth, Contents, Lane};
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

    fn birth(&mut self) -> Option<u32> {
        let (file, _) = self.detail()?.source.as_ref()?;
        (self.traced?)(file).then(|| {
            self.record.births.push(self.site);
            self.record.births.len() as u32 - 1
        })
    }
}
