//! Calls of functions in the module, and of the intrinsics that deal with memory.

use std::rc::Rc;

use soundbits_domain::{Boolean, Word};
use soundbits_verify::program::DefectKind;

use super::{Machine, Run};
use crate::import::folded::Inspect;
use crate::import::lane::{Lane, Lanes, Site};
use crate::import::state::{Byte, Object, State};
use crate::ir::{Flags, GlobalId, Passing, ValueId};

/// How deeply calls may be nested, recursive ones included.
const DEEPEST_CALL: usize = 80;

/// These change no value.
const HINTS: [&str; 6] = [
    "llvm.dbg.",
    "llvm.experimental.noalias.scope.decl",
    "llvm.donothing",
    "llvm.sideeffect",
    "llvm.fake.use",
    "llvm.pseudoprobe",
];

impl<W: Inspect> Machine<'_, W> {
    /// Runs the call at `self.site`.
    pub(super) fn call(&mut self, state: &mut State<W>, callee: Option<GlobalId>) -> Run<Lanes<W>> {
        let function = self.function();
        let callee =
            callee.ok_or_else(|| self.refuse("inline assembly, or a call through a pointer or of another type"))?;
        let global = &self.code.module.globals[callee.0 as usize];
        if HINTS.iter().any(|hint| global.name.starts_with(hint)) {
            return Ok(Rc::new([]));
        }
        let detail = &function.detail().instructions[&self.site.value];
        if detail.has_other_convention {
            return Err(self.refuse("a call whose calling convention is not its callee's"));
        }
        let arguments = self.arguments(state)?;
        match global.function {
            Some(body) => self.require_final(callee).and_then(|()| self.enter(state, body, arguments)),
            None => self.call_intrinsic(state, callee, &arguments, &detail.arguments).map(|()| Rc::from([])),
        }
    }

    /// The arguments of the call at `self.site`, as its attributes leave them.
    pub(super) fn arguments(&mut self, state: &mut State<W>) -> Run<Vec<Lanes<W>>> {
        let (function, call) = (self.function(), self.site.value);
        let argument = |(&id, passing)| {
            let value = self.operand(state, id)?;
            self.pass(state, value, passing, "a `noundef` argument")
        };
        function.operands_of(call).iter().zip(&function.detail().instructions[&call].arguments).map(argument).collect()
    }

    fn pass(&mut self, state: &State<W>, value: Lanes<W>, passing: &Passing, what: &str) -> Run<Lanes<W>> {
        if let Some(size) = passing.dereferenceable {
            let (start, offset) = (value[0], value[0].bits + value[0].bits.constant(size));
            let exists = self.is_in_bounds(state, &start) & self.is_in_bounds(state, &Lane { bits: offset, ..start });
            self.require_defined(state, exists & start.bits.ule(offset), "a `dereferenceable` pointer is not")?;
        }
        self.keep_promise(state, value, passing.promise.as_ref(), passing.is_noundef.then_some(what))
    }

    /// Runs a function that has a body.
    pub fn enter(&mut self, state: &mut State<W>, callee: usize, arguments: Vec<Lanes<W>>) -> Run<Lanes<W>> {
        let function = &self.code.module.functions[callee];
        if self.callers.len() >= DEEPEST_CALL {
            return Err(
                self.refuse(format!("recursion, or other calls that may be nested more than {DEEPEST_CALL} deep"))
            );
        } else if arguments.len() != function.arguments as usize {
            return Err(self.refuse("a call with a variable number of arguments"));
        }
        self.spend(function.values.len() / 64)?;
        let (first_local, mut values) = (self.last_object + 1, vec![None; function.values.len()]);
        for ((value, argument), passing) in values.iter_mut().zip(arguments).zip(&function.detail().parameters) {
            let argument = match passing.by_value {
                Some(pointee) => {
                    let size = self.length(state, Lane::constant(64, 1), pointee.size)?;
                    let bytes = self.read(state, &argument[0], size, 1)?;
                    let copy = Object { bytes, ..Object::uninitialised(0, pointee.alignment) };
                    Rc::new([self.allocate(state, copy, argument[0].width())])
                }
                None => argument,
            };
            *value = Some(self.pass(state, argument, passing, "a `noundef` argument")?);
        }

        // If the callee never returns, a defect or an overrun says so, and the caller goes on as best it can.
        let objects = if W::IS_NATIVE { std::mem::take(&mut state.objects) } else { state.objects.clone() };
        self.callers.push(std::mem::replace(&mut self.site, Site { function: callee, value: ValueId(0) }));
        let returned = self.run_body(State { path: state.path.clone(), values, objects })?;
        self.site = self.callers.pop().expect("it was pushed");
        let result = match returned {
            Some((returned, result)) => {
                state.objects = returned.objects;
                result
            }
            None => self.slots(function.detail().result.ty)?.iter().map(|slot| Lane::constant(slot.width, 0)).collect(),
        };
        state.objects.split_off(&first_local);
        Ok(result)
    }

    /// What the `ret` at `self.site` gives.
    pub(super) fn returned(&mut self, state: &mut State<W>) -> Run<Lanes<W>> {
        let function = self.function();
        let Some(&id) = function.operands_of(self.site.value).first() else { return Ok(Rc::new([])) };
        let value = self.operand(state, id)?;
        self.pass(state, value, &function.detail().result, "the result")
    }

    fn call_intrinsic(
        &mut self,
        state: &mut State<W>,
        callee: GlobalId,
        arguments: &[Lanes<W>],
        passing: &[Passing],
    ) -> Run<()> {
        let mut parts = self.code.module.globals[callee.0 as usize].name.split('.');
        let name = [(); 3].map(|()| parts.next().unwrap_or_default());
        let alignment = |at: usize| 1 << passing[at].promise.as_ref().map_or(0, |promise| promise.aligned_bits);
        let is_volatile = self.function().value(self.site.value).flags.contains(Flags::MAY_STOP);
        match (name, arguments) {
            (["llvm", "trap" | "ubsantrap", _], _) => {
                self.require(state, W::Bool::constant(false), |machine| machine.defect(DefectKind::Panic, "it traps"))
            }
            (["llvm", "lifetime", edge], [.., pointer]) => {
                let object = pointer[0].object.known().and_then(|number| state.objects.get_mut(&(number as u32)));
                let object = object.ok_or_else(|| self.refuse("a lifetime marker on anything but one alloca"))?;
                let fresh = Object::uninitialised(object.bytes.len() as u64, object.alignment);
                *object = Rc::new(Object { is_alive: W::Bool::constant(edge == "start"), ..fresh });
                self.spend(object.bytes.len() / 16)
            }
            (["llvm", kind @ ("memcpy" | "memmove" | "memset"), form], [to, from, length, _])
                if form != "element" && (!is_volatile || self.is_local(state, &arguments[..1])) =>
            {
                let (to, from, length) = (to[0], from[0], self.length(state, length[0], 1)?);
                let bytes = match kind {
                    _ if length == 0 => return Ok(()),
                    "memset" => vec![Byte { whole: Rc::new(from), index: 0 }; length as usize],
                    _ => self.read(state, &from, length, alignment(1))?,
                };
                if kind == "memcpy" {
                    let distance = (to.bits - from.bits).abs();
                    let overlaps =
                        to.object.equals(from.object) & !distance.is_zero() & distance.ult(distance.constant(length));
                    self.require_defined(state, !overlaps, "it copies between overlapping bytes")?;
                }
                self.write(state, &to, &bytes, alignment(0))
            }
            (["llvm", ..], _) => Err(self.refuse(format!("the intrinsic {}", self.code.global_name(callee)))),
            _ => {
                Err(self.refuse(format!("a call of {}, which has no body in this file", self.code.global_name(callee))))
            }
        }
    }
}
