//! Allocations of a fixed size, by C's and C++'s functions. They are taken to succeed.

use std::rc::Rc;

use soundbits_domain::Boolean;

use super::{Machine, Run};
use crate::bytes::Byte;
use crate::folded::Inspect;
use crate::lane::{Contents, Lane};
use crate::state::{Object, State};

/// In one run, on all its paths together.
pub const MOST_ALLOCATIONS: u32 = 1 << 16;

/// Memory goes back to the family that it came from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Allocator {
    Malloc,
    New,
    NewArray,
}

/// Its allocator and whether it allocates, if the function of this `symbol` allocates or frees.
pub fn heap_function(symbol: &str) -> Option<(Allocator, bool)> {
    Some(match symbol {
        "malloc" | "calloc" => (Allocator::Malloc, true),
        "free" => (Allocator::Malloc, false),
        "_Znwm" | "_Znwj" => (Allocator::New, true),
        "_ZdlPv" | "_ZdlPvm" | "_ZdlPvj" => (Allocator::New, false),
        "_Znam" | "_Znaj" => (Allocator::NewArray, true),
        "_ZdaPv" | "_ZdaPvm" | "_ZdaPvj" => (Allocator::NewArray, false),
        _ => return None,
    })
}

impl<W: Inspect> Machine<'_, W> {
    /// Runs the call at `self.site`, if the function of this `symbol` allocates or frees.
    pub(super) fn manage_heap(&mut self, state: &mut State<W>, symbol: &str) -> Run<Option<Contents<W>>> {
        let Some((allocator, allocates)) = heap_function(symbol) else { return Ok(None) };
        let arguments = self.operands(state, self.site.value)?.concat();
        let result = self.slots(self.function().value(self.site.value).ty)?;
        match (&arguments[..], &result[..]) {
            ([_] | [_, _], [pointer]) if allocates && pointer.is_pointer => {
                let size = arguments.iter().try_fold(1, |size, &count| self.length(state, count, size))?;
                // The usual allocators align to two pointers.
                let mut object = Object::uninitialised(size, u64::from(pointer.width / 4).next_power_of_two());
                if symbol == "calloc" {
                    object.bytes = vec![Byte::of(Lane::constant(8, 0)); size as usize].into();
                }
                if self.heap.len() as u32 == MOST_ALLOCATIONS {
                    return Err(self.refuse(format!("more than {MOST_ALLOCATIONS} allocations")));
                }
                self.heap.push(allocator);
                let number = (self.code.module.globals.len() + self.heap.len()) as u32;
                state.objects.insert(number, Rc::new(object));
                Ok(Some(Rc::new([Lane::pointer(pointer.width, number)])))
            }
            ([pointer, size @ ..], []) if !allocates => {
                self.free(state, pointer, size.first(), allocator).map(|()| Some(Rc::from([])))
            }
            _ => Ok(None),
        }
    }

    fn free(&mut self, state: &mut State<W>, pointer: &Lane<W>, size: Option<&Lane<W>>, by: Allocator) -> Run<()> {
        [pointer].into_iter().chain(size).try_for_each(|lane| self.require_value(state, lane, "a deallocation"))?;
        let (mut is_allowed, first) = (pointer.object.is_zero(), self.code.module.globals.len() as u32 + 1);
        for target in self.targets(state, pointer) {
            if target.number.checked_sub(first).and_then(|at| self.heap.get(at as usize)) == Some(&by) {
                let object = Rc::make_mut(state.objects.get_mut(&target.number).expect("a target exists"));
                let is_its_size = |size: &Lane<W>| size.bits.equals(size.bits.constant(object.bytes.len() as u64));
                is_allowed =
                    is_allowed | target.is_it & object.is_alive & size.map_or(W::Bool::constant(true), is_its_size);
                object.is_alive = object.is_alive & !target.is_it;
            }
        }
        self.require_defined(state, is_allowed & pointer.bits.is_zero(), "it frees what is not allocated that way")
    }
}
